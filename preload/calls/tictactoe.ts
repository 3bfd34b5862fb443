import type { Puzzle, PuzzleName } from '../../core/tictactoe/packs';
import type { Progress as TictactoeProgress } from '../../core/tictactoe/progress';
import type { TryEnd } from '../../core/tictactoe/puzzle-record';
import type { SavedMatch } from '../../core/tictactoe/saved-match';
import { call } from './call';

export const tictactoeCalls = {
  /** A player's unfinished games. */
  listMatches: call<string, SavedMatch[]>(),
  /** A game has begun or changed. It replaces the pair's save. */
  matchMoved: call<SavedMatch>(),
  /** The result is read from the board. A second report with the same `id` does nothing. */
  matchEnded: call<{ id: string; match: SavedMatch }>(),
  discardMatch: call<{ x: string; o: string }>(),
  tictactoeProgress: call<string, TictactoeProgress>(),
  /** Counts the puzzle and all before it in its series. */
  puzzleSolved: call<{ player: string; puzzle: PuzzleName }>(),
  puzzleTried: call<{ player: string; puzzle: Puzzle; end: TryEnd }>(),
};
