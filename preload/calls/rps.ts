import type { Contest } from '../../core/rps/match';
import type { Progress as RpsProgress, SavedMatch as RpsMatch } from '../../core/rps/kept';
import type { FamilyBest, ProgressChange, RankedScore } from '../payloads/rps';
import { call } from './call';

export const rpsCalls = {
  rpsScores: call<undefined, RankedScore[]>(),
  /** Each player's best run in a mode, or their best won duel with someone. */
  rpsBests: call<Contest, FamilyBest[]>(),
  rpsProgress: call<string, RpsProgress>(),
  /** Sent after every round. The main process sees for itself whether the match is over. */
  rpsPlayed: call<{ player: string; match: RpsMatch }, ProgressChange>(),
  /** These players have finished a game for two. Guests are not named. */
  rpsPlayedTogether: call<string[], null>(),
  rpsAbandon: call<{ player: string; contest: Contest }, ProgressChange>(),
  rpsClearOracle: call<string, ProgressChange>(),
};
