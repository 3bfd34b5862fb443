import { other, outcomeOf, type Mark } from './board';
import { rulesOf, type SavedMatch } from './saved-match';

export const RESULTS = ['win', 'tie', 'loss'] as const;
export type PlayerResult = (typeof RESULTS)[number];

export const PUZZLE_DEPTHS = [2, 3, 4] as const;
export type PuzzleDepth = (typeof PUZZLE_DEPTHS)[number];

/** The side to move wins in exactly `depth` moves. Puzzles are numbered from 1 and never end. */
export interface PuzzleName {
  depth: PuzzleDepth;
  number: number;
}

/** A finished game, as one of its players keeps it. */
export interface PastGame {
  id: string;
  /** Milliseconds since 1970. */
  endedAt: number;
  mark: Mark;
  /** `null` once that player has been deleted. */
  opponent: string | null;
  size: number;
  line: number;
  turns: string;
  moves: number[];
  helped: boolean;
}

export interface Progress {
  /** The latest first. */
  history: PastGame[];
  /** How many puzzles of each depth are solved; they are taken in order. */
  solved: Record<PuzzleDepth, number>;
}

export const GAMES_KEPT = 30;

export function pastGame(match: SavedMatch, mark: Mark, id: string, endedAt: number): PastGame {
  const { turns, moves = [], helped = false } = match;
  const opponent = mark === 'X' ? match.o : match.x;
  return { id, endedAt, mark, opponent, ...rulesOf(match), turns, moves, helped };
}

export function withPuzzleSolved(progress: Progress, { depth, number }: PuzzleName): Progress {
  const solved = Math.max(progress.solved[depth], number);
  return { ...progress, solved: { ...progress.solved, [depth]: solved } };
}

/** Joins progress that had been lost with what was played from nothing since. */
export function combineProgress(earlier: Progress, later: Progress): Progress {
  const history = [...later.history, ...earlier.history].slice(0, GAMES_KEPT);
  return PUZZLE_DEPTHS.reduce(
    (progress, depth) => withPuzzleSolved(progress, { depth, number: later.solved[depth] }),
    { history, solved: earlier.solved },
  );
}

export function resultOf(game: PastGame): PlayerResult {
  const outcome = outcomeOf(game);
  if (outcome === game.mark) return 'win';
  return outcome === other(game.mark) ? 'loss' : 'tie';
}
