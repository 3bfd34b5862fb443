import type { Progress as HarvestProgress } from '../../core/harvest/progress';
import type { Replay, ReplayProblem } from '../../core/harvest/replay';
import type { Result } from '../../core/result';
import type { OpenProblem, TableRow } from '../payloads/harvest';
import type { FaultCause } from '../payloads/notice';
import { call } from './call';

export const harvestCalls = {
  harvestProgress: call<string, HarvestProgress>(),
  /** The best Endless runs of all players. */
  harvestTable: call<undefined, TableRow[]>(),
  /** Takes a run's inputs, not its score: the main process plays them again. */
  finishHarvestRun: call<
    { player: string; replay: Replay },
    Result<HarvestProgress, ReplayProblem | 'unknown-player'>
  >(),
  copyHarvestCode: call<string>(),
  /** These two ask for a file, and give `null` if none was chosen. */
  saveHarvestReplay: call<Replay, Result<string | null, FaultCause>>(),
  openHarvestReplay: call<undefined, Result<Replay | null, OpenProblem>>(),
};
