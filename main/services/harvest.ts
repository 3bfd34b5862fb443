import {
  compareResults,
  emptyProgress,
  joinProgress,
  TABLE_ROWS,
  withRun,
  type Progress,
} from '../../core/harvest/progress';
import { verify } from '../../core/harvest/replay';
import { fail, ok } from '../../core/result';
import type { ArgumentOf, ResultOf } from '../../preload/contract';
import type { Services } from '.';
import { fromVersion1 } from './harvest-migration';
import { progressSchema } from './harvest-schemas';

export { codeSchema, replaySchema } from './harvest-schemas';

interface HarvestService {
  progress(player: string): Progress;
  table(): ResultOf<'harvestTable'>;
  finishRun(run: ArgumentOf<'finishHarvestRun'>): ResultOf<'finishHarvestRun'>;
}

export function createHarvest({ players, progress }: Services): HarvestService {
  const store = progress.open<Progress>({
    game: 'harvest',
    version: 2,
    schema: progressSchema,
    initial: emptyProgress,
    migrate: fromVersion1,
    combine: joinProgress,
    // Ghosts are large, and one run must not rewrite everyone's.
    fileEach: true,
  });

  return {
    progress: store.get,

    // Slower runs take only the places that full-speed ones leave.
    table: () =>
      store
        .all()
        .flatMap(({ name, data }) => data.endlessBest.map((result) => ({ name, result })))
        .sort((a, b) => compareResults(a.result, b.result))
        .slice(0, TABLE_ROWS),

    finishRun({ player, replay }) {
      if (!players.find(player)) return fail('unknown-player');
      const recording = verify(replay);
      if (!recording.ok) return recording;
      return ok(store.update(player, (before) => withRun(before, recording.value)));
    },
  };
}
