import { effect, signal } from '@preact/signals';
import { STILL } from '../../../../core/harvest/command';
import type { Field } from '../../../../core/harvest/field';
import {
  compareResults,
  ghostOn,
  resultOf,
  type Progress,
  type RunResult,
} from '../../../../core/harvest/progress';
import { replayOf, verify, type Recording } from '../../../../core/harvest/replay';
import { SOUNDS } from '../../../audio/sounds';
import { play, silence } from '../../../audio/speaker';
import { settings } from '../../../settings';
import { Session } from '../session';
import { START } from '../sounds';
import { pointerCommand } from './steering';

const ASSISTED_SPEED = 0.7;
/** The pause dialog hid the field, so the player gets a look at it first. */
const RESUME_WAIT_MS = 600;

export interface Ending {
  recording: Recording;
  result: RunResult;
  /** The player's best in this mode, or on this level, counting this run. */
  best: RunResult | undefined;
  /** The same, among the runs on this field. */
  bestHere: RunResult | undefined;
  beaten: 'record' | 'ghost' | undefined;
  isGivenUp: boolean;
}

function judge(recording: Recording, before: Progress): Omit<Ending, 'isGivenUp'> {
  const result = resultOf(recording);
  const ghost = ghostOn(before, result.code)?.result;
  const old = {
    classic: before.classicBest ?? undefined,
    seasons: before.levels.find(({ fastest }) => fastest.code === result.code)?.fastest,
    endless: before.endlessBest[0],
  }[result.mode];
  const counts = result.mode === 'endless' ? result.score > 0 : result.outcome === 'won';
  const beats = (other?: RunResult): boolean =>
    counts && other !== undefined && compareResults(result, other) < 0;
  const beaten = beats(old) ? 'record' : old && beats(ghost) ? 'ghost' : undefined;
  const bestOf = (other?: RunResult): RunResult | undefined =>
    beats(other) || (counts && !other) ? result : other;
  const best = bestOf(old);
  return {
    recording,
    result,
    beaten,
    best,
    bestHere: result.mode === 'endless' ? bestOf(ghost) : best,
  };
}

/** A player's try at a field, from its briefing to its result. */
export class Attempt {
  readonly session: Session;
  /** The player's best run on this field. */
  readonly ghost: Recording | undefined;
  readonly phase = signal<'briefing' | 'running' | 'paused'>('briefing');
  readonly ending = signal<Ending | undefined>(undefined);
  /** Set by the slower speed, even if it is switched off again. */
  readonly isAssisted = signal(false);
  private isGivenUp = false;

  constructor(
    readonly field: Field,
    progress: () => Progress,
    area: () => Element | null,
    onEnd: (recording: Recording) => void,
  ) {
    const stored = ghostOn(progress(), field.code);
    const verified = stored && verify(stored.replay);
    this.ghost = verified?.ok ? verified.value : undefined;
    this.session = new Session(
      field,
      ({ hero }, held) => (held !== STILL || this.isGivenUp ? held : pointerCommand(area(), hero)),
      this.ghost?.commands,
    );

    const stopWatching = effect(() => {
      if (!this.session.status.value.outcome) return;
      stopWatching();
      const { run, commands } = this.session;
      const replay = replayOf(field.code, commands, this.isAssisted.peek());
      const ending = { ...judge({ run, commands, replay }, progress()), isGivenUp: this.isGivenUp };
      onEnd(ending.recording);
      this.ending.value = ending;
      const usual = run.outcome === 'won' ? SOUNDS.win : SOUNDS.lose;
      if (ending.beaten || !this.isGivenUp) play(ending.beaten ? SOUNDS.record : usual);
    });
  }

  /** Starts or resumes. */
  go(): void {
    const { slowHarvest } = settings.peek();
    if (slowHarvest) this.isAssisted.value = true;
    const waitMs = this.phase.peek() === 'paused' ? RESUME_WAIT_MS : 0;
    this.phase.value = 'running';
    this.session.setSpeed(slowHarvest ? ASSISTED_SPEED : 1, waitMs);
    play(START);
  }

  pause(): void {
    if (!this.session.isRunning) return;
    this.session.setSpeed(0);
    this.phase.value = 'paused';
    silence();
  }

  /** Whether there is a score that leaving would lose: in Endless every run has one. */
  get hasScoreToKeep(): boolean {
    const { score, outcome } = this.session.run;
    return this.field.mode === 'endless' && score > 0 && !outcome;
  }

  /** Lets the rabbit sit until the run ends, which makes it a whole replay like any other. */
  keepScore(): void {
    if (!this.hasScoreToKeep) return;
    this.isGivenUp = true;
    this.session.skipTo(Infinity);
  }
}
