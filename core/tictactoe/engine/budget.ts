/** Core reads no clock: the caller says when to stop, by the time or by the positions seen. */
export type ShouldStop = (positionsSeen: number) => boolean;

const POSITIONS_BETWEEN_ASKING = 128;

export class Budget {
  seen = 0;
  spent = false;

  constructor(private readonly shouldStop: ShouldStop) {}

  /** Counts one position, and tells whether the search must end. */
  tick(): boolean {
    if (++this.seen % POSITIONS_BETWEEN_ASKING === 0) this.spent ||= this.shouldStop(this.seen);
    return this.spent;
  }
}
