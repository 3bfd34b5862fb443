import { MARKS, cellsOf, sideToMove, type Board, type Mark } from '../board';
import { gridFor, type Grid } from './grid';
import { LONE_OPEN_THREE, THREAT_COUNT, THREAT_OF, WIN } from './threats';
import { MOVER_WORTH, WAITER_WORTH } from './weights';

export const NO_CELL = -1;

// A side's totals: how many cells have each threat, its worth as mover and as waiter, its
// worth as mover in each block, and then a bit for each cell that is a forcing move.
const AS_MOVER = THREAT_COUNT;
const AS_WAITER = THREAT_COUNT + 1;
const BLOCKS = THREAT_COUNT + 2;

/**
 * A board for searching, changed in place. For both sides it knows what a mark on each free cell
 * would make, and a move recounts only the four lines through it. Sides are 0 (X) and 1 (O).
 */
export class Position {
  readonly grid: Grid;
  /** By `2 * cell + side`. A taken cell, like one that can be in no line, has the pattern 0. */
  readonly patterns: Uint16Array;
  side = 0;
  private hashLow = 0;
  private hashHigh = 0;
  /** By `2 * line + side`: a bit for each mark. */
  private readonly marks: Int32Array;
  /** A frame of totals for each move made, so that taking one back is a step down. */
  private readonly totals: Int32Array;
  private readonly forcingAt: number;
  private readonly sideTotals: number;
  private frame = 0;
  /** Overwritten patterns, each under its index, and where each move's entries begin. */
  private readonly journal: Int32Array;
  private journalLength = 0;
  private readonly journalStarts: number[] = [];

  constructor(board: Board, mover: Mark = sideToMove(board)) {
    const grid = (this.grid = gridFor(board));
    this.patterns = new Uint16Array(2 * grid.cellCount);
    this.marks = new Int32Array(2 * grid.lineLengths.length);
    this.forcingAt = BLOCKS + grid.blocksAcross * grid.blocksAcross;
    this.sideTotals = this.forcingAt + (grid.cellCount >> 5) + 1;
    this.totals = new Int32Array(2 * this.sideTotals * (grid.cellCount + 1));
    this.journal = new Int32Array(grid.cellCount * (16 * grid.reach + 10));
    for (let slot = 0; slot < 4 * grid.cellCount; slot++) {
      const place = grid.placeOf[slot]!;
      const last = grid.lineLengths[grid.lineOf[slot]!]! - 1;
      for (const side of [0, 1]) this.recount(slot >> 2, slot & 3, side, place, place, 0, last);
    }
    for (const [side, mark] of MARKS.entries()) {
      for (const cell of cellsOf(board, mark)) {
        this.side = side;
        this.play(cell);
      }
    }
    this.side = MARKS.indexOf(mover);
  }

  /** Two independent hashes: one to find a table's slot, one to check what is in it. */
  get slotHash(): number {
    return this.hashLow ^ this.side;
  }

  get checkHash(): number {
    return this.hashHigh;
  }

  /** Both hashes in one number, for a `Map`. */
  get key(): number {
    return (this.slotHash & 0xfffff) * 2 ** 32 + (this.checkHash >>> 0);
  }

  threatAt(cell: number, side: number): number {
    return THREAT_OF[this.patterns[2 * cell + side]!]!;
  }

  /** How many free cells would give `side` just this threat. */
  count(side: number, threat: number): number {
    return this.totals[this.frame + side * this.sideTotals + threat]!;
  }

  /** Whether some free cell would give `side` this threat or a greater one. */
  has(side: number, leastThreat: number): boolean {
    for (let threat = leastThreat; threat <= WIN; threat++) {
      if (this.count(side, threat) > 0) return true;
    }
    return false;
  }

  /** The first cell past `after` on which `side` would make an open three or more, or `NO_CELL`. */
  nextForcing(side: number, after = NO_CELL): number {
    const first = this.frame + side * this.sideTotals + this.forcingAt;
    const words = this.sideTotals - this.forcingAt;
    for (let word = (after + 1) >> 5, mask = -1 << (after + 1); word < words; word++, mask = -1) {
      const bits = this.totals[first + word]! & mask;
      if (bits !== 0) return 32 * word + 31 - Math.clz32(bits & -bits);
    }
    return NO_CELL;
  }

  /** A cell with just this threat, which is an open three or more. */
  find(side: number, threat: number): number {
    let cell = this.nextForcing(side);
    while (cell !== NO_CELL && this.threatAt(cell, side) !== threat)
      cell = this.nextForcing(side, cell);
    return cell;
  }

  /** The worth of all a side's free cells, were it to move. */
  worthAsMover(side: number): number {
    return this.count(side, AS_MOVER);
  }

  worthAsWaiter(side: number): number {
    return this.count(side, AS_WAITER);
  }

  worthIn(side: number, block: number): number {
    return this.count(side, BLOCKS + block);
  }

  /** Gives the move away. A second call takes it back. */
  pass(): void {
    this.side ^= 1;
  }

  play(cell: number): void {
    const { grid, marks, totals, side, frame } = this;
    this.frame += 2 * this.sideTotals;
    totals.copyWithin(this.frame, frame, this.frame);
    this.journalStarts.push(this.journalLength);
    this.setPattern(2 * cell, 0);
    this.setPattern(2 * cell + 1, 0);
    this.toggle(cell, side);

    for (let axis = 0; axis < 4; axis++) {
      const line = grid.lineOf[4 * cell + axis]!;
      const place = grid.placeOf[4 * cell + axis]!;
      const wall = 1 << grid.lineLengths[line]!;
      for (let owner = 0; owner < 2; owner++) {
        // The stretch around the move that is free of the owner's opponent.
        const blocked = marks[2 * line + (owner ^ 1)]! | wall;
        const above = blocked & (-2 << place);
        const low = 32 - Math.clz32(blocked & ((1 << place) - 1));
        const high = 30 - Math.clz32(above & -above);
        if (high - low < grid.reach) continue;
        const from = Math.max(low, place - grid.reach);
        const to = Math.min(high, place + grid.reach);
        if (owner === side) {
          this.recount(cell, axis, owner, from, to, low, high);
        } else {
          this.recount(cell, axis, owner, from, place - 1, low, place - 1);
          this.recount(cell, axis, owner, place + 1, to, place + 1, high);
        }
      }
    }
    this.side ^= 1;
  }

  takeBack(cell: number): void {
    const { journal, patterns } = this;
    this.side ^= 1;
    this.toggle(cell, this.side);
    const start = this.journalStarts.pop()!;
    for (let index = this.journalLength - 1; index >= start; index--) {
      patterns[journal[index]! >> 16] = journal[index]!;
    }
    this.journalLength = start;
    this.frame -= 2 * this.sideTotals;
  }

  private toggle(cell: number, side: number): void {
    const { keys, lineOf, placeOf } = this.grid;
    this.hashLow ^= keys[4 * cell + side]!;
    this.hashHigh ^= keys[4 * cell + side + 2]!;
    for (let slot = 4 * cell; slot < 4 * cell + 4; slot++) {
      this.marks[2 * lineOf[slot]! + side]! ^= 1 << placeOf[slot]!;
    }
  }

  /** Finds the shapes at places `from` to `to` of a line on which `side` has `low` to `high`. */
  private recount(
    through: number,
    axis: number,
    side: number,
    from: number,
    to: number,
    low: number,
    high: number,
  ): void {
    const { lineOf, placeOf, steps, reach, shapes } = this.grid;
    const own = this.marks[2 * lineOf[4 * through + axis]! + side]!;
    const step = steps[axis]!;
    const origin = through - placeOf[4 * through + axis]! * step;
    const shift = 4 * axis;
    for (let place = from; place <= to; place++) {
      if ((own >> place) & 1) continue;
      const first = Math.max(low, place - reach);
      const end = 2 << (Math.min(high, place + reach) - first);
      const shape = shapes.of((((own | (1 << place)) >> first) & (end - 1)) | end);
      const index = 2 * (origin + place * step) + side;
      const old = this.patterns[index]!;
      const pattern = (old & ~(15 << shift)) | (shape << shift);
      if (pattern !== old) this.setPattern(index, pattern);
    }
  }

  private setPattern(index: number, pattern: number): void {
    const { totals } = this;
    const old = this.patterns[index]!;
    const base = this.frame + (index & 1) * this.sideTotals;
    this.journal[this.journalLength++] = (index << 16) | old;
    this.patterns[index] = pattern;
    const gain = MOVER_WORTH[pattern]! - MOVER_WORTH[old]!;
    totals[base + AS_MOVER]! += gain;
    totals[base + BLOCKS + this.grid.blockOf[index >> 1]!]! += gain;
    totals[base + AS_WAITER]! += WAITER_WORTH[pattern]! - WAITER_WORTH[old]!;
    const was = THREAT_OF[old]!;
    const threat = THREAT_OF[pattern]!;
    if (threat === was) return;
    totals[base + was]!--;
    totals[base + threat]!++;
    if (was >= LONE_OPEN_THREE !== threat >= LONE_OPEN_THREE) {
      totals[base + this.forcingAt + (index >> 6)]! ^= 1 << (index >> 1);
    }
  }
}
