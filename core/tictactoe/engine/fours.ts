import type { Budget } from './budget';
import { NO_CELL, type Position } from './position';
import { FORK, FOUR_AND_THREE, LONE_FOUR, TWO_OPEN_THREES, WIN } from './threats';

const LONGEST_CHAIN = 40;
/** Unrelated fours can be played in any order, so a thorough search needs an end of its own. */
const THOROUGH_POSITIONS = 30_000;

const ONLY_FOURS = { mayEndInThrees: false };
/** For the positions within a search. */
export const OR_TWO_THREES = { mayEndInThrees: true };

/** Its first move, and how many the winner makes at most. */
export interface ForcedWin {
  cell: number;
  length: number;
}

/**
 * Looks for a win by consecutive fours: each move threatens to complete a line, so each answer is
 * forced. Whatever it finds is a proof. Lengths count the attacker's moves, and 0 is no win.
 */
export class Fours {
  /** The attacker's moves in the last win found. Later searches try them first. */
  private readonly chain = new Int16Array(LONGEST_CHAIN + 1);
  /** For positions with no win, the longest chain that was looked for. */
  private readonly failures = new Map<number, number>();
  private thorough = false;
  private mayEndInThrees = false;
  private giveUpAt = 0;

  constructor(
    private readonly position: Position,
    private readonly budget: Budget,
  ) {}

  /** Follows only fours that prepare another, each in line with the last. */
  quick({ mayEndInThrees } = ONLY_FOURS): number {
    this.mayEndInThrees = mayEndInThrees;
    this.thorough = false;
    this.giveUpAt = Infinity;
    return this.attack(0, LONGEST_CHAIN, NO_CELL);
  }

  /** Tries every four. */
  any(longest = LONGEST_CHAIN): number {
    this.mayEndInThrees = false;
    this.thorough = true;
    this.giveUpAt = this.budget.seen + THOROUGH_POSITIONS;
    return this.attack(0, longest, NO_CELL);
  }

  shortest(): ForcedWin | undefined {
    let found;
    for (let length = this.quick() || this.any(); length > 0; length = this.any(length - 1)) {
      found = { cell: this.chain[0]!, length };
    }
    return found;
  }

  private attack(made: number, left: number, last: number): number {
    const { position } = this;
    const { side } = position;
    if (left < 1) return 0;
    if (position.count(side, WIN) > 0) return this.finish(made, WIN, 1);
    const mustBlock = position.count(side ^ 1, WIN);
    if (left < 2 || mustBlock > 1) return 0;
    if (mustBlock === 1) {
      const cell = position.find(side ^ 1, WIN);
      return position.threatAt(cell, side) >= LONE_FOUR ? this.force(cell, made, left) : 0;
    }
    if (position.count(side, FORK) > 0) return this.finish(made, FORK, 2);
    // One mark cannot stop two open threes, and without a four there is no time for a second.
    if (
      this.mayEndInThrees &&
      position.count(side, TWO_OPEN_THREES) > 0 &&
      !position.has(side ^ 1, LONE_FOUR)
    ) {
      return this.finish(made, TWO_OPEN_THREES, 3);
    }

    const least = this.thorough ? LONE_FOUR : FOUR_AND_THREE;
    if (left < 3 || !position.has(side, least)) return 0;
    if (!this.thorough) return this.tryFours(least, made, left, last);

    const { key } = position;
    if ((this.failures.get(key) ?? 0) >= left) return 0;
    const length = this.tryFours(least, made, left, NO_CELL);
    if (length === 0 && this.budget.seen < this.giveUpAt) this.failures.set(key, left);
    return length;
  }

  private tryFours(least: number, made: number, left: number, inLineWith: number): number {
    const { position } = this;
    const { side, grid } = position;
    const first = this.chain[made]!;
    let length = position.threatAt(first, side) >= least ? this.force(first, made, left) : 0;
    for (
      let cell = position.nextForcing(side);
      cell !== NO_CELL && length === 0;
      cell = position.nextForcing(side, cell)
    ) {
      if (position.threatAt(cell, side) < least || cell === first) continue;
      if (inLineWith !== NO_CELL && grid.axisBetween(cell, inLineWith) < 0) continue;
      length = this.force(cell, made, left);
    }
    return length;
  }

  /** Makes a four, lets the defender block it, and goes on. */
  private force(cell: number, made: number, left: number): number {
    const { position, budget } = this;
    if (budget.tick() || budget.seen >= this.giveUpAt) return 0;
    const { side } = position;
    position.play(cell);
    const block = position.find(side, WIN);
    position.play(block);
    const rest = this.attack(made + 1, left - 1, cell);
    position.takeBack(block);
    position.takeBack(cell);
    if (rest === 0) return 0;
    this.chain[made] = cell;
    return rest + 1;
  }

  private finish(made: number, threat: number, length: number): number {
    this.chain[made] = this.position.find(this.position.side, threat);
    return length;
  }
}
