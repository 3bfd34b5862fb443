import type { Contest } from '../../core/rps/match';
import type { Progress as RpsProgress, SavedMatch as RpsMatch } from '../../core/rps/progress';
import type { ProgressChange, RankedScore } from '../payloads/rps';
import { call } from './call';

export const rpsCalls = {
  rpsScores: call<undefined, RankedScore[]>(),
  rpsProgress: call<string, RpsProgress>(),
  /** Sent after every round. The main process sees for itself whether the match is over. */
  rpsPlayed: call<{ player: string; match: RpsMatch }, ProgressChange>(),
  rpsAbandon: call<{ player: string; contest: Contest }, ProgressChange>(),
  rpsClearOracle: call<string, ProgressChange>(),
};
