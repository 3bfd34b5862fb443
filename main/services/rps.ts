import type { Services } from '.';
import { fail, ok } from '../../core/result';
import { isOver, type Contest } from '../../core/rps/match';
import {
  combineProgress,
  noProgress,
  recordOf,
  unpackMatch,
  withMatch,
  withoutOracleMemory,
  withoutWaiting,
  type Progress,
  type SavedMatch,
} from '../../core/rps/progress';
import type { ProgressChange, RankedScore } from '../../preload/payloads/rps';
import { keepBests } from './rps-bests';
import { progressSchema } from './rps-schema';

export interface RpsService {
  scores(): RankedScore[];
  progress(player: string): Progress;
  played(player: string, match: SavedMatch): ProgressChange;
  abandon(player: string, contest: Contest): ProgressChange;
  clearOracle(player: string): ProgressChange;
}

/**
 * A finished run changes two files. One write to the progress store removes the run and notes its
 * score as owed; the note goes only once `scores.txt` has been saved. After a crash between the
 * two, the next start pays what is owed.
 */
export function createRps(services: Services): RpsService {
  const store = services.progress.open({
    game: 'rps',
    version: 1,
    schema: progressSchema,
    initial: noProgress,
    combine: combineProgress,
  });
  const lookAtScores = keepBests(services, store);

  function pay(name: string, owed: Progress['owed']): void {
    if (owed.length === 0 || !services.players.find(name)) return;
    lookAtScores();
    for (const { mode, score } of owed) services.scores.record({ name, mode, score });
    const isUnpaid = (debt: Progress['owed'][number]): boolean =>
      !owed.some(({ mode, score }) => mode === debt.mode && score === debt.score);
    services.scores.whenSaved(() =>
      store.update(name, (data) => ({ ...data, owed: data.owed.filter(isUnpaid) })),
    );
  }

  function change(player: string, how: (progress: Progress) => Progress): ProgressChange {
    if (!services.players.find(player)) return fail('unknown');
    store.update(player, how);
    return ok(null);
  }

  for (const { name, data } of store.all()) pay(name, data.owed);

  return {
    scores: () =>
      services.scores.table().map((row) => ({
        ...row,
        best: Math.max(row.score, recordOf(store.get(row.name), row.mode)?.best ?? 0),
      })),
    progress: store.get,
    played(player, match) {
      const result = change(player, (progress) => withMatch(progress, match));
      if (isOver(unpackMatch(match))) pay(player, store.get(player).owed);
      return result;
    },
    abandon: (player, contest) => change(player, (progress) => withoutWaiting(progress, contest)),
    clearOracle: (player) => change(player, withoutOracleMemory),
  };
}
