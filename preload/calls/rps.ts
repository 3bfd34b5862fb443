import type { Result } from '../../core/result';
import type { Contest } from '../../core/rps/match';
import type { Progress, SavedMatch } from '../../core/rps/progress';
import { call } from '../call';
import type { ScoreRow } from './files';

/** A row of `scores.txt`, with the personal best from that player's progress. */
export interface RankedScore extends ScoreRow {
  best: number;
}

/** `unknown`: the player has been removed from `players.ini` meanwhile. */
export type ProgressChange = Result<null, 'unknown'>;

export const rpsCalls = {
  rpsScores: call<undefined, RankedScore[]>(),
  rpsProgress: call<string, Progress>(),
  /** Sent after every round. The main process sees for itself whether the match is over. */
  rpsPlayed: call<{ player: string; match: SavedMatch }, ProgressChange>(),
  rpsAbandon: call<{ player: string; contest: Contest }, ProgressChange>(),
  rpsClearOracle: call<string, ProgressChange>(),
};
