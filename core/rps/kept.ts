import type { Mode } from './classic';
import type { Contest, Match } from './match';
import type { StarBook } from './stars';

/** A match with its rounds in written form. */
export type SavedMatch = Omit<Match, 'rounds'> & { rounds: string };

export interface ContestRecord {
  contest: Contest;
  /** 0 where all that is known is a score from `scores.txt` or an import. */
  played: number;
  /** Duels only. */
  won: number;
  /** A result is a run's score, or a duel's wins less its losses. */
  best: number;
  recent: number[];
}

/** All that is kept for one player. */
export interface Progress {
  /** At most one unfinished match for each contest, the latest last. */
  waiting: SavedMatch[];
  /** The latest played last. */
  records: ContestRecord[];
  stars: StarBook;
  /** These two are all that gentle duels leave behind. */
  gentleStars: StarBook;
  gentlePlayed: number;
  /** How many games for two were finished. */
  together: number;
  /** The rounds of the latest finished matches, for the habit report. */
  history: string[];
  oracleMemory: string;
  /** Scores that may not have reached `scores.txt` yet. */
  owed: { mode: Mode; score: number }[];
}
