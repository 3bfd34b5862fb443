import fc from 'fast-check';
import {
  CLASSIC,
  afterMove,
  emptyBoard,
  freeCells,
  outcomeOf,
} from '../../../core/tictactoe/board';
import { Engine } from '../../../core/tictactoe/engine/engine';

export const classic = (turns: string) => ({ ...CLASSIC, turns });

/** Every position that play can reach from `start`. */
function reachable(start = emptyBoard(CLASSIC)) {
  const boards = new Map([[start.turns, start]]);
  for (const board of boards.values()) {
    if (outcomeOf(board)) continue;
    for (const cell of freeCells(board)) {
      const next = afterMove(board, cell);
      if (!boards.has(next.turns)) boards.set(next.turns, next);
    }
  }
  return [...boards.values()];
}

export const CLASSIC_POSITIONS = reachable();
export const OPEN_POSITIONS = CLASSIC_POSITIONS.filter((board) => !outcomeOf(board));

const engine = new Engine();

/** Limited by positions, so that it plays the same on any machine. */
export const mind = (positions = 2000) => ({ engine, shouldStop: (seen) => seen >= positions });

export function anyRules(least = 3, most = 19) {
  return fc
    .tuple(fc.integer({ min: least, max: most }), fc.nat(), fc.boolean())
    .map(([size, pick, isShort]) => ({
      size,
      line: 3 + (pick % (isShort ? Math.min(3, size - 2) : size - 2)),
    }));
}

/** An unfinished game of up to `mostMoves` random moves. */
export function anyBoard(rules = anyRules(), mostMoves = 60) {
  const picks = fc.array(fc.nat(), { maxLength: mostMoves, size: 'max' });
  return fc.tuple(rules, picks).map(([chosen, moves]) =>
    moves.reduce((board, pick) => {
      const free = freeCells(board);
      const next = afterMove(board, free[pick % free.length]);
      return outcomeOf(next) ? board : next;
    }, emptyBoard(chosen)),
  );
}

export function tally(items) {
  const counts = {};
  for (const item of items) counts[item] = (counts[item] ?? 0) + 1;
  return counts;
}
