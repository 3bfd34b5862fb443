import { nextBetween, type Random } from '../../core/random';
import { CLUE_COUNT, clues, readClues } from '../../core/tictactoe/engine/clues';
import { INPUT_COUNT, inputsOf } from '../../core/tictactoe/engine/network';
import type fitted from '../../core/tictactoe/engine/network.json';
import { sumOverCells } from '../../core/tictactoe/engine/score';
import { descend } from './descend';
import { chance, POINTS } from './regression';
import type { Sample } from './samples';

const HIDDEN = 16;
/** The weights are rows with one for each unit: those of the inputs, the clues, and these two. */
const BIASES = INPUT_COUNT + CLUE_COUNT;
const OUTPUTS = BIASES + 1;
const STEPS = 40_000;
const SHRINK = 0.1;

interface Example {
  /** Each row that counts in this position, and how much. */
  rows: Uint8Array;
  amounts: Float32Array;
  base: number;
  target: number;
}

const range = (length: number): number[] => Array.from({ length }, (_, index) => index);
const rounded = (weight: number): number => Number(weight.toFixed(3));

function exampleOf({ position, score }: Sample): Example {
  const found = Array.from(clues.subarray(0, readClues(position)), (clue) => INPUT_COUNT + clue);
  const rows = Uint8Array.from([...range(INPUT_COUNT), ...found, BIASES]);
  const amounts = new Float32Array(rows.length).fill(1);
  amounts.set(inputsOf(position));
  return { rows, amounts, base: sumOverCells(position), target: chance(score) };
}

/** Descent is far quicker on inputs that are centred. Gives the means that were taken off. */
function centre(examples: Example[]): number[] {
  return range(INPUT_COUNT).map((input) => {
    const total = examples.reduce((sum, { amounts }) => sum + (amounts[input] ?? 0), 0);
    const mean = total / examples.length;
    for (const { amounts } of examples) amounts[input] = (amounts[input] ?? 0) - mean;
    return mean;
  });
}

/** Fits the network to what the sum over cells leaves unexplained. */
export function fitNetwork(samples: Iterable<Sample>, random: Random): typeof fitted {
  const examples = Array.from(samples, exampleOf);
  const means = centre(examples);
  const weights = new Float64Array((OUTPUTS + 1) * HIDDEN).map((_, at) =>
    at < INPUT_COUNT * HIDDEN ? nextBetween(random, -0.4, 0.4) : 0,
  );
  const weight = (row: number, unit: number): number => weights[row * HIDDEN + unit] ?? 0;
  const levels = new Float64Array(HIDDEN);
  function addSlopes({ rows, amounts, base, target }: Example, slopes: Float64Array): void {
    const addSlope = (row: number, unit: number, slope: number): void => {
      slopes[row * HIDDEN + unit] = (slopes[row * HIDDEN + unit] ?? 0) + slope;
    };
    let points = base;
    for (let unit = 0; unit < HIDDEN; unit++) {
      let sum = 0;
      for (let at = 0; at < rows.length; at++)
        sum += (amounts[at] ?? 0) * weight(rows[at] ?? 0, unit);
      levels[unit] = Math.max(0, sum);
      points += POINTS * Math.max(0, sum) * weight(OUTPUTS, unit);
    }
    const error = chance(points) - target;
    for (let unit = 0; unit < HIDDEN; unit++) {
      if (levels[unit] === 0) continue;
      addSlope(OUTPUTS, unit, error * (levels[unit] ?? 0));
      const back = error * weight(OUTPUTS, unit);
      for (let at = 0; at < rows.length; at++)
        addSlope(rows[at] ?? 0, unit, back * (amounts[at] ?? 0));
    }
  }
  descend(weights, { examples, steps: STEPS, rate: 0.01, shrink: SHRINK, addSlopes }, random);

  const units = range(HIDDEN);
  const rowOf = (row: number): number[] => units.map((unit) => rounded(weight(row, unit)));
  const biasOf = (unit: number): number =>
    means.reduce((bias, mean, input) => bias - mean * weight(input, unit), weight(BIASES, unit));
  return {
    inputs: range(INPUT_COUNT).map(rowOf),
    clues: range(CLUE_COUNT).map((clue) => rowOf(INPUT_COUNT + clue)),
    biases: units.map(biasOf).map(rounded),
    outputs: units.map((unit) => Math.round(POINTS * weight(OUTPUTS, unit))),
  };
}
