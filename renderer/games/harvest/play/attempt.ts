import { effect, signal } from '@preact/signals';
import { STILL } from '../../../../core/harvest/command';
import type { Field } from '../../../../core/harvest/field';
import {
  ghostOn,
  resultOf,
  type Progress,
  type RunResult,
} from '../../../../core/harvest/progress';
import { recordingOf, verify, type Recording } from '../../../../core/harvest/replay';
import { canEnd } from '../../../../core/harvest/run';
import { judge, type Verdict } from '../../../../core/harvest/verdict';
import { play, silence } from '../../../audio/speaker';
import { settings } from '../../../settings';
import { Session } from '../session';
import { pointerCommand } from './steering';

const ASSISTED_SPEED = 0.7;
/** The pause dialog hid the field, so the player gets a look at it first. */
const RESUME_WAIT_MS = 600;

/** What became of a run that was sent to be stored. */
export type Keeping = 'stored' | 'not-stored' | 'unknown-player';

export interface Ending {
  recording: Recording;
  result: RunResult;
  verdict: Verdict;
  /** Unset until the main process has answered. */
  keeping?: Keeping;
}

/** A player's try at a field, from its briefing to its result. */
export class Attempt {
  readonly session: Session;
  /** The player's best run on this field, at the speed that is set. */
  readonly ghost: Recording | undefined;
  readonly phase = signal<'briefing' | 'running' | 'paused'>('briefing');
  readonly ending = signal<Ending | undefined>(undefined);
  /** Set by the slower speed, even if it is switched off again. */
  readonly isAssisted = signal(false);

  constructor(
    readonly field: Field,
    progress: () => Progress,
    area: () => Element | null,
    keep: (recording: Recording) => Promise<Keeping>,
  ) {
    const stored = ghostOn(progress(), field.code, settings.peek().slowHarvest);
    const verified = stored && verify(stored.replay);
    this.ghost = verified?.ok ? verified.value : undefined;
    this.session = new Session(
      field,
      ({ hero }, held) => (held !== STILL ? held : pointerCommand(area(), hero)),
      this.ghost?.commands,
    );

    const stopWatching = effect(() => {
      if (!this.session.status.value.outcome) return;
      stopWatching();
      const { run, commands } = this.session;
      const recording = recordingOf(run, commands, this.isAssisted.peek());
      const result = resultOf(recording);
      const ending = { recording, result, verdict: judge(result, progress()) };
      this.ending.value = ending;
      void keep(recording).then((keeping) => this.settle({ ...ending, keeping }));
    });
  }

  private settle(ending: Ending): void {
    const { keeping, verdict, result } = ending;
    this.ending.value = ending;
    if (keeping === 'stored' && verdict.beaten) play('record');
    else if (result.outcome !== 'ended') play(result.outcome === 'won' ? 'win' : 'lose');
  }

  /** Starts or resumes. */
  go(): void {
    const { slowHarvest } = settings.peek();
    if (slowHarvest) this.isAssisted.value = true;
    const waitMs = this.phase.peek() === 'paused' ? RESUME_WAIT_MS : 0;
    this.phase.value = 'running';
    this.session.setSpeed(slowHarvest ? ASSISTED_SPEED : 1, waitMs);
    play('start');
  }

  pause(): void {
    if (!this.session.isRunning) return;
    this.session.setSpeed(0);
    this.phase.value = 'paused';
    silence();
  }

  /** Whether there is a score that leaving would lose. */
  get hasScoreToKeep(): boolean {
    return canEnd(this.session.run) && this.session.run.score > 0;
  }

  keepScore(): void {
    if (this.hasScoreToKeep) this.session.end();
  }
}
