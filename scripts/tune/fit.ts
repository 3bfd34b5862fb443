import { freeCells } from '../../core/tictactoe/board';
import { Position } from '../../core/tictactoe/engine/position';
import { DECIDED } from '../../core/tictactoe/engine/score';
import { SHAPE_COUNT } from '../../core/tictactoe/engine/shapes';
import { FORK, THREAT_COUNT, THREAT_OF, shapeOn } from '../../core/tictactoe/engine/threats';
import type { Weights } from '../../core/tictactoe/engine/weights';
import { RULES, type Sample } from './self-play';

/** A score, or a difference in priority, of this many points means odds of e to 1. */
const POINTS = 200;
const PASSES = 6;
/** How much a position's target is the game's result, against the search's own score. */
const RESULT_SHARE = 0.5;

const PATTERN = SHAPE_COUNT + THREAT_COUNT;
const [MOVER, WAITER, ATTACK, DEFENCE] = [0, PATTERN, 2 * PATTERN, 3 * PATTERN];
const MOVER_HAS = 4 * PATTERN;
const WAITER_HAS = MOVER_HAS + THREAT_COUNT;

const chance = (points: number): number => 1 / (1 + Math.exp(-points / POINTS));

/** All the weights in one row, improved by AdaGrad. */
class Model {
  readonly values: Float64Array;
  private readonly squares: Float64Array;

  constructor({ mover, waiter, attack, defence, moverHas, waiterHas }: Weights) {
    const patterns = [mover, waiter, attack, defence].flatMap((w) => [...w.shapes, ...w.threats]);
    this.values = Float64Array.from([...patterns, ...moverHas, ...waiterHas]);
    this.squares = new Float64Array(this.values.length).fill(1);
  }

  sum(amounts: Float64Array): number {
    return amounts.reduce((total, amount, index) => total + amount * Number(this.values[index]), 0);
  }

  step(gradient: Float64Array, rate: number): void {
    gradient.forEach((slope, index) => {
      const squares = (this.squares[index] = Number(this.squares[index]) + slope * slope);
      this.values[index] = Number(this.values[index]) - (rate * slope) / Math.sqrt(squares);
    });
  }

  toWeights(): Weights {
    const row = (from: number, count: number): number[] =>
      Array.from(this.values.subarray(from, from + count), Math.round);
    const pattern = (from: number): Weights['mover'] => ({
      shapes: row(from, SHAPE_COUNT),
      threats: row(from + SHAPE_COUNT, THREAT_COUNT),
    });
    return {
      mover: pattern(MOVER),
      waiter: pattern(WAITER),
      moverHas: row(MOVER_HAS, THREAT_COUNT),
      waiterHas: row(WAITER_HAS, THREAT_COUNT),
      attack: pattern(ATTACK),
      defence: pattern(DEFENCE),
    };
  }
}

/** The weights that a pattern draws on. A dead line and no threat are always worth 0. */
function termsOf(pattern: number, offset: number): number[] {
  const terms = [0, 1, 2, 3].map((axis) => shapeOn(pattern, axis)).filter((shape) => shape > 0);
  if (THREAT_OF[pattern]) terms.push(SHAPE_COUNT + Number(THREAT_OF[pattern]));
  return terms.map((term) => offset + term);
}

function add(amounts: Float64Array, terms: readonly number[], amount: number): void {
  for (const term of terms) amounts[term] = Number(amounts[term]) + amount;
}

interface Lesson {
  /** How often each weight counts in the position's estimate, and the chance it should give. */
  amounts: Float64Array;
  target: number;
  /** The terms of each move's priority, the chosen move first. */
  moves: number[][];
}

function lessonOf({ turns, cell, score, result }: Sample, size: number): Lesson | undefined {
  const board = { ...RULES, turns };
  const position = new Position(board);
  const { side, patterns } = position;
  // The search never estimates a position in which a move is forced.
  if (position.has(0, FORK) || position.has(1, FORK) || score < -DECIDED) return undefined;
  const amounts = new Float64Array(size);
  const moves = [cell, ...freeCells(board).filter((free) => free !== cell)].map((move) => {
    const own = Number(patterns[2 * move + side]);
    const theirs = Number(patterns[2 * move + 1 - side]);
    add(amounts, termsOf(own, MOVER), 1);
    add(amounts, termsOf(theirs, WAITER), -1);
    return [...termsOf(own, ATTACK), ...termsOf(theirs, DEFENCE)];
  });
  for (let threat = 1; threat < FORK; threat++) {
    amounts[MOVER_HAS + threat] = Math.sign(position.count(side, threat));
    amounts[WAITER_HAS + threat] = -Math.sign(position.count(1 - side, threat));
  }
  return { amounts, moves, target: RESULT_SHARE * result + (1 - RESULT_SHARE) * chance(score) };
}

/** Fits the estimate by logistic regression, and the move order by softmax regression. */
export function fit(start: Weights, samples: readonly Sample[]): Weights {
  const model = new Model(start);
  const estimates = [];
  for (const sample of samples) {
    const lesson = lessonOf(sample, model.values.length);
    if (!lesson) continue;
    const { amounts, target, moves } = lesson;
    estimates.push({ amounts, target });
    const odds = moves.map((terms) =>
      Math.exp(terms.reduce((sum, term) => sum + Number(model.values[term]), 0) / POINTS),
    );
    const total = odds.reduce((sum, each) => sum + each);
    const gradient = new Float64Array(amounts.length);
    moves.forEach((terms, index) =>
      add(gradient, terms, Number(odds[index]) / total - Number(index === 0)),
    );
    model.step(gradient, 25);
  }
  for (let pass = 0; pass < PASSES; pass++) {
    for (const { amounts, target } of estimates) {
      const error = chance(model.sum(amounts)) - target;
      model.step(
        amounts.map((amount) => amount * error),
        4 / (pass + 1),
      );
    }
  }
  return model.toWeights();
}
