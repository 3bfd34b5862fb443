import { clues, readClues } from './clues';
import fitted from './network.json' with { type: 'json' };
import type { Position } from './position';
import { FORK } from './threats';
import { PARTS_OF_A_POINT } from './weights';

/** For each side: a count for each threat short of a fork, two worths, and two of their crowding. */
const SIDE_INPUTS = FORK - 1 + 4;
export const INPUT_COUNT = 2 * SIDE_INPUTS;
/** Brings worths to the size of the counts. */
const WORTH_UNIT = 200 * PARTS_OF_A_POINT;

const HIDDEN = fitted.biases.length;
const INPUT_WEIGHTS = Float64Array.from(fitted.inputs.flat());
const CLUE_WEIGHTS = Float64Array.from(fitted.clues.flat());
const BIASES = Float64Array.from(fitted.biases);
const OUTPUT_WEIGHTS = Float64Array.from(fitted.outputs);

const inputs = new Float64Array(INPUT_COUNT);

const rootOf = (worth: number): number => (worth > 0 ? Math.sqrt(worth / WORTH_UNIT) : 0);

/** Threats that lie near each other can be joined, so each square of four blocks is added up. */
function readSide(position: Position, side: number, from: number): void {
  let at = from;
  for (let threat = 1; threat < FORK; threat++)
    inputs[at++] = Math.sqrt(position.count(side, threat));
  inputs[at++] = rootOf(position.worthAsMover(side));
  inputs[at++] = rootOf(position.worthAsWaiter(side));

  const { blocksAcross } = position.grid;
  let most = 0;
  let squares = 0;
  for (let row = 1; row < blocksAcross; row++) {
    let left = 0;
    for (let column = 0; column < blocksAcross; column++) {
      const block = row * blocksAcross + column;
      const right = position.worthIn(side, block) + position.worthIn(side, block - blocksAcross);
      const square = column > 0 ? left + right : 0;
      if (square > most) most = square;
      squares += square * square;
      left = right;
    }
  }
  inputs[at++] = rootOf(most);
  inputs[at] = rootOf(Math.sqrt(squares));
}

/** The side to move comes first. The array is used again by the next call. */
export function inputsOf(position: Position): Float64Array {
  readSide(position, position.side, 0);
  readSide(position, position.side ^ 1, SIDE_INPUTS);
  return inputs;
}

function outputOf(unit: number, sum: number): number {
  const level = sum + BIASES[unit]!;
  return level > 0 ? level * OUTPUT_WEIGHTS[unit]! : 0;
}

/**
 * What a sum over cells cannot see, in points: that threats are worth more together, and less while
 * the other side has fours to answer with. It is one hidden layer, fitted by scripts/tune-engine.ts.
 */
export function correction(position: Position): number {
  inputsOf(position);
  const clueCount = readClues(position);
  let points = 0;
  // Four units at a time stay in the processor's registers, which makes this twice as fast.
  for (let unit = 0; unit < HIDDEN; unit += 4) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let input = 0, at = unit; input < INPUT_COUNT; input++, at += HIDDEN) {
      const value = inputs[input]!;
      a += value * INPUT_WEIGHTS[at]!;
      b += value * INPUT_WEIGHTS[at + 1]!;
      c += value * INPUT_WEIGHTS[at + 2]!;
      d += value * INPUT_WEIGHTS[at + 3]!;
    }
    for (let index = 0; index < clueCount; index++) {
      const at = clues[index]! * HIDDEN + unit;
      a += CLUE_WEIGHTS[at]!;
      b += CLUE_WEIGHTS[at + 1]!;
      c += CLUE_WEIGHTS[at + 2]!;
      d += CLUE_WEIGHTS[at + 3]!;
    }
    points +=
      outputOf(unit, a) + outputOf(unit + 1, b) + outputOf(unit + 2, c) + outputOf(unit + 3, d);
  }
  return points;
}
