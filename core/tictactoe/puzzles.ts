import { createRandom, nextInt, seedFromText } from '../random';
import { CLASSIC, afterMove, emptyBoard, outcomeOf, type Board, type Rules } from './board';
import { easyMove, mediumMove } from './bots';
import { threatOn } from './coach';
import type { PuzzleName } from './progress';
import { quickestWin, winningMoves } from './proof';

const MOST_SOLUTIONS = 2;
const SMALL_PUZZLES = 2;

/** Each series starts on the smallest board that has such wins, and then moves outwards. */
function rulesFor({ depth, number }: PuzzleName): Rules {
  if (number <= SMALL_PUZZLES) return depth === 4 ? { size: 5, line: 4 } : CLASSIC;
  if (number % 3 === 0) return { size: 9, line: 5 };
  return { size: depth + 3, line: 4 };
}

/** Plays careless games from the puzzle's own seed until one reaches such a position. */
export function makePuzzle(name: PuzzleName): Board {
  const random = createRandom(seedFromText(`win in ${name.depth}, number ${name.number}`));
  const rules = rulesFor(name);
  for (;;) {
    const opening = 2 * rules.size - 5 + nextInt(random, rules.size);
    let board = emptyBoard(rules);
    for (let played = 0; !outcomeOf(board); played++) {
      const urgent = threatOn(board)?.idea;
      const isForced = urgent === 'win' || urgent === 'block';
      if (played >= opening && !isForced) {
        const depth = quickestWin(board, name.depth);
        const isIt = depth === name.depth && winningMoves(board, depth).length <= MOST_SOLUTIONS;
        if (isIt) return board;
      }
      const move = isForced || nextInt(random, 2) === 0 ? mediumMove : easyMove;
      board = afterMove(board, move(board, random));
    }
  }
}
