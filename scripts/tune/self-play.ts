import { createRandom } from '../../core/random';
import { afterMove, emptyBoard, outcomeOf, sideToMove } from '../../core/tictactoe/board';
import { easyMove } from '../../core/tictactoe/bots';
import { Engine } from '../../core/tictactoe/engine/engine';
import { DECIDED } from '../../core/tictactoe/engine/score';

export const RULES = { size: 15, line: 5 };
const POSITIONS_A_MOVE = 4000;
const LONGEST_GAME = 70;

/** A position, the move that the search chose there, and how the game went for that side. */
export interface Sample {
  turns: string;
  cell: number;
  score: number;
  result: number;
}

const engine = new Engine();

/** One game of the engine against itself, from a random opening until it is decided. */
export function selfPlay(seed: number): Sample[] {
  const random = createRandom(seed);
  let board = emptyBoard(RULES);
  for (let move = 0; move < 3 + (seed % 5); move++) {
    // Some games begin off the centre, where the edge matters.
    const cell =
      move === 0 ? (3 + (seed % 7)) * RULES.size + 2 + (seed % 11) : easyMove(board, random);
    board = afterMove(board, cell);
  }
  const samples = [];
  let resultForX = 0.5;
  while (!outcomeOf(board) && samples.length < LONGEST_GAME) {
    const isX = sideToMove(board) === 'X';
    const { cell, score } = engine.choose(board, (seen) => seen >= POSITIONS_A_MOVE);
    samples.push({ turns: board.turns, cell, score, isX });
    if (Math.abs(score) > DECIDED) {
      resultForX = Number(score > 0 === isX);
      break;
    }
    board = afterMove(board, cell);
  }
  return samples.map(({ isX, ...sample }) => ({
    ...sample,
    result: isX ? resultForX : 1 - resultForX,
  }));
}
