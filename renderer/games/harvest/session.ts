import { signal } from '@preact/signals';
import { STILL, type Command } from '../../../core/harvest/command';
import type { Field } from '../../../core/harvest/field';
import { advance, startPacer, steer, type Pacer } from '../../../core/harvest/pacer';
import { endRun, startRun, step, type Happening, type Run } from '../../../core/harvest/run';
import { TICKS_PER_SECOND, type Point } from '../../../core/harvest/units';
import type { Avatar } from '../../../core/settings';
import { soundTick } from './sounds';

/** Gives each tick's command. `held` is what the keys or the pad said at that tick's time. */
export type Driver = (run: Run, held: Command) => Command;

/** What the page shows of a run. It changes a few times a second, where the run does sixty. */
export type Status = Pick<Run, 'score' | 'lives' | 'combo' | 'outcome'> & {
  secondsLeft: number;
  secondsPlayed: number;
  ghostScore: number | undefined;
};

export function statusOf(run: Run, ghost?: Run): Status {
  const { score, lives, combo, outcome } = run;
  const secondsLeft = Math.ceil(run.ticksLeft / TICKS_PER_SECOND);
  const secondsPlayed = Math.floor(run.tick / TICKS_PER_SECOND);
  return { score, lives, combo, outcome, secondsLeft, secondsPlayed, ghostScore: ghost?.score };
}

/** One run as it is shown in real time, whether a player, a replay or the autopilot drives it. */
export class Session {
  readonly run: Run;
  readonly ghost: Run | undefined;
  readonly commands: Command[] = [];
  readonly status;
  /** 0 while paused. */
  readonly speed = signal(0);
  /** The latest command, which the picture may show a moment before the run has it. */
  intent: Command = STILL;
  /** These three are by seat. */
  readonly cast: readonly Avatar[] = ['rabbit'];
  readonly intents: Command[] = [];
  /** Where a tap is sending an animal. */
  readonly markers: (Point | undefined)[] = [];
  readonly ghostAvatar: Avatar = 'rabbit';
  private pacer: Pacer | undefined;
  private shareOfTick = 1;
  private waitMs = 0;
  private firstFrame: number | undefined;

  constructor(
    field: Field,
    private readonly driver: Driver,
    private readonly ghostCommands?: readonly Command[],
    /** Where a replay stops, if its player ended the run. */
    private readonly lastTick = Infinity,
  ) {
    this.run = startRun(field);
    this.ghost = ghostCommands && startRun(field);
    this.status = signal(statusOf(this.run, this.ghost));
  }

  get isRunning(): boolean {
    return this.speed.peek() > 0 && !this.run.outcome;
  }

  /**
   * Time starts again from the next frame, so none is lost to a pause or to loading. With `waitMs`
   * it starts that much later, or as soon as the player steers.
   */
  setSpeed(speed: number, waitMs = 0): void {
    this.pacer = this.firstFrame = undefined;
    this.waitMs = waitMs;
    this.speed.value = speed;
  }

  steer(time: number, command: Command): void {
    if (this.pacer) steer(this.pacer, time, command);
    if (command === STILL) return;
    this.intent = this.intents[0] = command;
    this.waitMs = 0;
  }

  /** Catches up with the clock. Returns how far the last tick has got, from 0 to 1. */
  frame(now: number, show: (happening: Happening) => void): number {
    if (!this.isRunning || now < (this.firstFrame ??= now) + this.waitMs) return this.shareOfTick;
    this.pacer ??= startPacer(now, this.speed.peek());
    const share = advance(this.pacer, now, (held) => {
      if (this.run.outcome) return;
      this.tick(held);
      soundTick(this.run);
      this.run.happenings.forEach(show);
    });
    this.publish();
    return (this.shareOfTick = this.run.outcome ? 1 : share);
  }

  /** Runs on, unseen and with nothing held, to a tick or to the end. */
  skipTo(tick: number): void {
    while (this.run.tick < tick && !this.run.outcome) this.tick(STILL);
    this.publish();
  }

  /** Stops the run as it stands. */
  end(): void {
    endRun(this.run);
    this.publish();
  }

  private tick(held: Command): void {
    const command = this.driver(this.run, held);
    if (this.ghost && this.ghostCommands) {
      step(this.ghost, this.ghostCommands[this.run.tick] ?? STILL);
      if (this.ghost.tick >= this.ghostCommands.length) endRun(this.ghost);
    }
    step(this.run, command);
    if (this.run.tick >= this.lastTick) endRun(this.run);
    this.commands.push(command);
    this.intent = this.intents[0] = command;
  }

  private publish(): void {
    const before = this.status.peek();
    const status = statusOf(this.run, this.ghost);
    const keys = Object.keys(status) as (keyof Status)[];
    if (keys.some((key) => status[key] !== before[key])) this.status.value = status;
  }
}
