import { afterMove, outcomeOf, sideToMove, type Board } from './board';

/** One try at a puzzle. Any move that still wins in time is accepted. */
export interface Attempt {
  board: Board;
  stage: 'asking' | 'replying' | 'solved' | 'missed';
  /** The solver's moves. It is above 0 whenever one is asked for. */
  movesLeft: number;
  lastMove?: number;
}

export function startAttempt(puzzle: Board, depth: number): Attempt {
  return { board: puzzle, stage: 'asking', movesLeft: depth };
}

/** Only the solver's own line solves a puzzle: a full board is a miss. */
export function afterTry({ board, movesLeft }: Attempt, cell: number): Attempt {
  const after = afterMove(board, cell);
  const outcome = outcomeOf(after);
  const stage = outcome === sideToMove(board) ? 'solved' : outcome ? 'missed' : 'replying';
  return { board: after, stage, movesLeft: movesLeft - 1, lastMove: cell };
}

/** Takes what `stoutestReply` gives for the attempt's board and the moves left. */
export function afterReply(
  { board, movesLeft }: Attempt,
  { cell, holds }: { cell: number; holds: boolean },
): Attempt {
  return {
    board: afterMove(board, cell),
    stage: holds ? 'missed' : 'asking',
    movesLeft,
    lastMove: cell,
  };
}
