import { NO_CELL, type Position } from './position';
import { ONE, OPEN_THREE, OPEN_TWO, THREE, TWO } from './shapes';
import { FORK, LONE_FOUR, LONE_OPEN_THREE, PATTERN_COUNT, THREAT_OF, shapeOn } from './threats';

/** A clue is a small whole number that names one fact about a side's forcing moves. */
const RIVALRIES = 5;
const CELL_CLUES = (FORK - LONE_OPEN_THREE) * RIVALRIES;
const BONDS = 4;
const PAIR_CLUES = 3 * BONDS;
const SIDE_CLUES = CELL_CLUES + PAIR_CLUES;
export const CLUE_COUNT = 2 * SIDE_CLUES;
/** A side with more forcing moves than these has long since won or lost. */
const MOST_FORCING = 16;

/** By the opponent's pattern: how much it wants the same cell, from not at all to for a four. */
const RIVALRY_OF = new Uint8Array(PATTERN_COUNT).map((_, pattern) => {
  const threat = THREAT_OF[pattern]!;
  if (threat > 0) return 2 + Number(threat >= LONE_OPEN_THREE) + Number(threat >= LONE_FOUR);
  return Number([0, 1, 2, 3].some((axis) => shapeOn(pattern, axis) >= OPEN_TWO));
});

const forcing = new Int16Array(MOST_FORCING);
export const clues = new Uint8Array(MOST_FORCING * (MOST_FORCING + 1));

/** How much of a line two forcing moves have between them, other than the line that they threaten. */
function bondOf({ patterns, grid }: Position, a: number, b: number): number {
  const axis = grid.axisBetween(a >> 1, b >> 1);
  if (axis < 0) return -1;
  const shape = Math.min(shapeOn(patterns[a]!, axis), shapeOn(patterns[b]!, axis));
  if (shape < ONE || shape >= OPEN_THREE) return -1;
  return Number(shape >= TWO) + Number(shape >= OPEN_TWO) + Number(shape >= THREE);
}

function readSide(position: Position, side: number, first: number, from: number): number {
  const { patterns } = position;
  let count = from;
  let found = 0;
  for (
    let cell = position.nextForcing(side);
    cell !== NO_CELL && found < MOST_FORCING;
    cell = position.nextForcing(side, cell)
  ) {
    const slot = 2 * cell + side;
    const threat = THREAT_OF[patterns[slot]!]!;
    if (threat >= FORK) continue;
    const rivalry = RIVALRY_OF[patterns[slot ^ 1]!]!;
    clues[count++] = first + (threat - LONE_OPEN_THREE) * RIVALRIES + rivalry;
    for (let index = 0; index < found; index++) {
      const other = forcing[index]!;
      const bond = bondOf(position, slot, other);
      if (bond < 0) continue;
      const fours = Number(threat >= LONE_FOUR) + Number(THREAT_OF[patterns[other]!]! >= LONE_FOUR);
      clues[count++] = first + CELL_CLUES + fours * BONDS + bond;
    }
    forcing[found++] = slot;
  }
  return count;
}

/**
 * Fills `clues`, and tells how many there are: one for each move that makes an open three or a four,
 * and one for each two such moves that would build on each other. The side to move has the lower numbers.
 */
export function readClues(position: Position): number {
  const { side } = position;
  return readSide(position, side ^ 1, SIDE_CLUES, readSide(position, side, 0, 0));
}
