import type { Progress as HarvestProgress } from '../../core/harvest/progress';
import type { Replay, ReplayProblem } from '../../core/harvest/replay';
import type { Rival } from '../../core/harvest/rivals';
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
  /** The same for a team or a race. `players` is by seat, with `null` for a guest or a pilot. */
  finishHarvestParty: call<
    { players: (string | null)[]; replay: Replay },
    Result<null, ReplayProblem | 'unknown-player'>
  >(),
  /** The best runs of all players in the second form of Endless. */
  harvestSecondTable: call<undefined, TableRow[]>(),
  /** Everyone's best on the field with this code, best first. */
  harvestRivals: call<string, Rival[]>(),
  /** Opens the level after an open one, which is named by its id. */
  skipHarvestLevel: call<
    { player: string; level: string },
    Result<HarvestProgress, 'unknown-player' | 'not-open'>
  >(),
  /** Keeps a run that is still going, in place of the last. `null` forgets it, as finishing it does. */
  keepHarvestRun: call<{ player: string; replay: Replay | null }, Result<null, 'unknown-player'>>(),
  unfinishedHarvestRun: call<string, Replay | null>(),
  copyHarvestCode: call<string>(),
  /** These two ask for a file, and give `null` if none was chosen. */
  saveHarvestReplay: call<Replay, Result<string | null, FaultCause>>(),
  openHarvestReplay: call<undefined, Result<Replay | null, OpenProblem>>(),
};
