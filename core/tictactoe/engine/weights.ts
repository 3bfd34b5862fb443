import { PATTERN_COUNT, THREAT_OF, shapeOn } from './threats';
import fitted from './weights.json';

/** A pattern's worth: the sum of a weight for each of its four shapes and one for its threat. */
interface PatternWeights {
  shapes: number[];
  threats: number[];
}

export interface SideWeights extends PatternWeights {
  /** Added once if the side has any cell with that threat. */
  once: number[];
}

/**
 * What each free cell adds to the position of the side to move, and of the other. They are fitted
 * by scripts/tune-engine.ts.
 */
export const WEIGHTS: { mover: SideWeights; waiter: SideWeights } = fitted;

/** How early to try a move, for what it makes and for what it takes from the opponent. */
const ATTACK = {
  shapes: [0, 1, 2, 4, 6, 12, 24, 60, 75, 90, 70, 150, 190, 110, 2000, 4000],
  threats: [0, 40, 40, 40, 0, 70, 80, 300, 0, 60, 100, 600, 2000, 4000],
};
const DEFENCE = {
  shapes: [0, 1, 2, 3, 4, 8, 14, 36, 46, 56, 40, 90, 130, 80, 250, 2000],
  threats: [0, 20, 20, 20, 0, 40, 50, 140, 0, 40, 60, 200, 100, 2000],
};

/** Worths are summed over hundreds of cells, so their tables keep fractions of a point. */
export const PARTS_OF_A_POINT = 16;

function tabulate({ shapes, threats }: PatternWeights, scale = 1): Int16Array {
  const table = new Int16Array(PATTERN_COUNT);
  for (let pattern = 1; pattern < PATTERN_COUNT; pattern++) {
    let worth = threats[THREAT_OF[pattern]!]!;
    for (let axis = 0; axis < 4; axis++) worth += shapes[shapeOn(pattern, axis)]!;
    table[pattern] = Math.round(worth * scale);
  }
  return table;
}

export const MOVER_WORTH = tabulate(WEIGHTS.mover, PARTS_OF_A_POINT);
export const WAITER_WORTH = tabulate(WEIGHTS.waiter, PARTS_OF_A_POINT);
export const ATTACK_PRIORITY = tabulate(ATTACK);
export const DEFENCE_PRIORITY = tabulate(DEFENCE);
