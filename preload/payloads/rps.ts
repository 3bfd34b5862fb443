import type { Result } from '../../core/result';
import type { Player, ScoreRow } from './files';

/** A row of `scores.txt`, with the personal best from that player's progress. */
export interface RankedScore extends ScoreRow {
  best: number;
}

export interface FamilyBest {
  player: Player;
  /** A run's score, or a duel's wins less its losses. */
  best: number;
}

/** `unknown`: the player has been removed from `players.ini` meanwhile. */
export type ProgressChange = Result<null, 'unknown'>;
