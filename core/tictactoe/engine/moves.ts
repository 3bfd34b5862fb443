import { NO_CELL, type Position } from './position';
import { FOUR } from './shapes';
import { FORK, LONE_FOUR, shapeOn } from './threats';
import { ATTACK_PRIORITY, DEFENCE_PRIORITY } from './weights';

const CELL_BITS = 10;
const CELL_MASK = (1 << CELL_BITS) - 1;

/**
 * Hands out the moves of one position, the most promising first. Most positions need only one or
 * two, so each is found when it is asked for. A search keeps one list for each ply.
 */
export class MoveList {
  /** Each is a priority above a cell, so that they compare as plain numbers. */
  private readonly entries: Int32Array;
  private length = 0;
  private favourite = NO_CELL;

  constructor(
    private readonly position: Position,
    private readonly bonuses: Int16Array,
  ) {
    this.entries = new Int32Array(position.grid.cellCount);
  }

  /** Begins again, for a side that has no four to block. */
  first(favourite: number): number {
    const { patterns } = this.position;
    const free =
      favourite !== NO_CELL && patterns[2 * favourite]! + patterns[2 * favourite + 1]! > 0;
    this.favourite = free ? favourite : NO_CELL;
    this.length = 0;
    return free ? favourite : this.next(0);
  }

  /** The move after the `given` ones, or `NO_CELL`. */
  next(given: number): number {
    const { entries } = this;
    if (this.length === 0) this.gather();
    const { length } = this;
    if (given >= length) return NO_CELL;
    let bestIndex = given;
    let best = entries[given]!;
    for (let index = given + 1; index < length; index++) {
      if (entries[index]! > best) best = entries[(bestIndex = index)]!;
    }
    entries[bestIndex] = entries[given]!;
    entries[given] = best;
    return best & CELL_MASK;
  }

  givenAt(index: number): number {
    return index === 0 && this.favourite !== NO_CELL
      ? this.favourite
      : this.entries[index]! & CELL_MASK;
  }

  private gather(): void {
    const { position, entries, bonuses, favourite } = this;
    const { patterns, side } = position;
    const fork = position.count(side ^ 1, FORK) > 0 ? position.find(side ^ 1, FORK) : NO_CELL;
    let length = favourite === NO_CELL ? 0 : 1;
    for (let cell = 0; cell < entries.length; cell++) {
      const own = patterns[2 * cell + side]!;
      const theirs = patterns[2 * cell + (side ^ 1)]!;
      if (fork === NO_CELL ? (own | theirs) === 0 : !mayAnswer(position, cell, fork)) continue;
      if (cell === favourite) continue;
      const priority = ATTACK_PRIORITY[own]! + DEFENCE_PRIORITY[theirs]!;
      entries[length++] = ((priority + bonuses[2 * cell + side]!) << CELL_BITS) | cell;
    }
    this.length = length;
  }
}

/** Against a coming fork, only a four of one's own or a mark in the fork's lines can help. */
function mayAnswer(position: Position, cell: number, fork: number): boolean {
  const { side, patterns, grid } = position;
  if (cell === fork || position.threatAt(cell, side) >= LONE_FOUR) return true;
  if (position.threatAt(cell, side ^ 1) < LONE_FOUR) return false;
  const axis = grid.axisBetween(cell, fork);
  return axis >= 0 && shapeOn(patterns[2 * cell + (side ^ 1)]!, axis) >= FOUR;
}
