import type { Progress, RunResult } from '../../core/harvest/progress';
import type { Replay, ReplayProblem } from '../../core/harvest/replay';
import type { Result } from '../../core/result';
import { call } from '../call';
import type { FaultCause } from './notice';

export interface TableRow {
  name: string;
  result: RunResult;
}

export type OpenProblem = ReplayProblem | 'unreadable';

export const harvestCalls = {
  harvestProgress: call<string, Progress>(),
  /** The best Endless runs of all players. */
  harvestTable: call<undefined, TableRow[]>(),
  /** Takes a run's inputs, not its score: the main process plays them again. */
  finishHarvestRun: call<
    { player: string; replay: Replay },
    Result<Progress, ReplayProblem | 'unknown-player'>
  >(),
  copyHarvestCode: call<string>(),
  /** These two ask for a file, and give `null` if none was chosen. */
  saveHarvestReplay: call<Replay, Result<string | null, FaultCause>>(),
  openHarvestReplay: call<undefined, Result<Replay | null, OpenProblem>>(),
};
