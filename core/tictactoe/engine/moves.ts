import { NO_CELL, type Position } from './position';
import { FOUR, OPEN_ONE, OPEN_TWO } from './shapes';
import { FORK, LONE_FOUR, LONE_OPEN_THREE, THREAT_OF, shapeOn } from './threats';
import { ATTACK_PRIORITY, DEFENCE_PRIORITY } from './weights';

const CELL_BITS = 10;
const CELL_MASK = (1 << CELL_BITS) - 1;

/** Cells no better than one far from every mark are left out, unless too few others remain. */
const LONELY = ATTACK_PRIORITY[OPEN_ONE * 0x1111]! + DEFENCE_PRIORITY[OPEN_ONE * 0x1111]!;
const FEWEST = 16;
/** A threat that builds on one's last move is likelier than one that could have come before it. */
const FOLLOW_UP = 65;

/** For what the mark makes, and for what it takes from the opponent. */
export function priorityOf({ patterns, side }: Position, cell: number): number {
  const slot = 2 * cell + side;
  return ATTACK_PRIORITY[patterns[slot]!]! + DEFENCE_PRIORITY[patterns[slot ^ 1]!]!;
}

/**
 * Hands out the moves of one position, the most promising first. Most positions need only one or
 * two, so each is found when it is asked for. A search keeps one list for each ply.
 */
export class MoveList {
  /** Each is a priority above a cell, so that they compare as plain numbers. */
  private readonly entries: Int32Array;
  private length = 0;
  private isGathered = false;
  private favourite = NO_CELL;
  private lastOwn = NO_CELL;

  constructor(
    private readonly position: Position,
    private readonly bonuses: Int16Array,
  ) {
    this.entries = new Int32Array(position.grid.cellCount);
  }

  /** Begins again, for a side that has no four to block. */
  first(favourite: number, lastOwn = NO_CELL): number {
    this.lastOwn = lastOwn;
    const { patterns } = this.position;
    const free =
      favourite !== NO_CELL && patterns[2 * favourite]! + patterns[2 * favourite + 1]! > 0;
    this.favourite = free ? favourite : NO_CELL;
    this.isGathered = false;
    return free ? favourite : this.next(0);
  }

  /** Begins again, with only the moves that make this threat or a greater one. */
  gatherThreats(least: number): void {
    this.favourite = this.lastOwn = NO_CELL;
    this.length = 0;
    this.isGathered = true;
    const { position } = this;
    const { patterns, side } = position;
    for (
      let cell = position.nextForcing(side);
      cell !== NO_CELL;
      cell = position.nextForcing(side, cell)
    ) {
      const own = patterns[2 * cell + side]!;
      if (THREAT_OF[own]! >= least) this.add(2 * cell + side, ATTACK_PRIORITY[own]!);
    }
  }

  /** The move after the `given` ones, or `NO_CELL`. */
  next(given: number): number {
    const { entries } = this;
    if (!this.isGathered) this.gather();
    this.isGathered = true;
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
    const { position } = this;
    const rival = position.side ^ 1;
    if (position.count(rival, FORK) > 0) return this.gatherAnswers(position.find(rival, FORK));
    this.gatherAbove(LONELY);
    if (this.length < FEWEST) this.gatherAbove(0);
  }

  private gatherAbove(floor: number): void {
    const { patterns, side } = this.position;
    this.length = this.favourite === NO_CELL ? 0 : 1;
    for (let slot = side; slot < patterns.length; slot += 2) {
      const priority = priorityOf(this.position, slot >> 1);
      if (priority > floor) this.add(slot, priority);
    }
  }

  /** Against a coming fork, only a four of one's own or a mark in the fork's lines can help. */
  private gatherAnswers(fork: number): void {
    const { position } = this;
    const { side } = position;
    this.length = this.favourite === NO_CELL ? 0 : 1;
    for (let maker = 0; maker < 2; maker++) {
      for (
        let cell = position.nextForcing(maker);
        cell !== NO_CELL;
        cell = position.nextForcing(maker, cell)
      ) {
        if (position.threatAt(cell, maker) < LONE_FOUR) continue;
        const isBlock =
          position.threatAt(cell, side) < LONE_FOUR && isPartOfFork(position, cell, fork);
        if (maker === side || isBlock) this.add(2 * cell + side, priorityOf(position, cell));
      }
    }
  }

  private add(slot: number, priority: number): void {
    const cell = slot >> 1;
    if (cell === this.favourite) return;
    const bonus = this.bonuses[slot]! + (this.followsUp(slot) ? FOLLOW_UP : 0);
    this.entries[this.length++] = ((priority + bonus) << CELL_BITS) | cell;
  }

  private followsUp(slot: number): boolean {
    const { patterns, grid } = this.position;
    if (this.lastOwn === NO_CELL || THREAT_OF[patterns[slot]!]! < LONE_OPEN_THREE) return false;
    const axis = grid.axisBetween(slot >> 1, this.lastOwn);
    return axis >= 0 && shapeOn(patterns[slot]!, axis) >= OPEN_TWO;
  }
}

function isPartOfFork({ side, patterns, grid }: Position, cell: number, fork: number): boolean {
  if (cell === fork) return true;
  const axis = grid.axisBetween(cell, fork);
  return axis >= 0 && shapeOn(patterns[2 * cell + (side ^ 1)]!, axis) >= FOUR;
}
