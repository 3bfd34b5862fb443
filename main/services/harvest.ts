import * as v from 'valibot';
import { MAX_CODE_LENGTH, MODES } from '../../core/harvest/field';
import {
  compareResults,
  emptyProgress,
  TABLE_ROWS,
  withRun,
  type Progress,
} from '../../core/harvest/progress';
import { MAX_TICKS, verify } from '../../core/harvest/replay';
import { OUTCOMES } from '../../core/harvest/run';
import { fail, ok } from '../../core/result';
import type { ArgumentOf, ResultOf } from '../../preload/contract';
import type { Services } from '.';
import { countSchema as count } from './count-schema';

export const codeSchema = v.pipe(v.string(), v.maxLength(MAX_CODE_LENGTH));

export const replaySchema = v.object({
  rules: count,
  code: codeSchema,
  assisted: v.boolean(),
  inputs: v.pipe(v.string(), v.maxLength(MAX_TICKS)),
});

const result = v.object({
  mode: v.picklist(MODES),
  code: codeSchema,
  outcome: v.picklist(OUTCOMES),
  score: count,
  ticks: count,
  livesLost: count,
  assisted: v.boolean(),
});

const progressSchema = v.object({
  totals: v.object({
    runs: count,
    crops: count,
    ticks: count,
    classicRuns: count,
    classicWins: count,
  }),
  levels: v.array(v.object({ fastest: result, unharmed: v.nullable(result) })),
  classicBest: v.nullable(result),
  endlessBest: v.array(result),
  recent: v.array(result),
  ghosts: v.array(v.object({ result, replay: replaySchema })),
});

interface HarvestService {
  progress(player: string): Progress;
  table(): ResultOf<'harvestTable'>;
  finishRun(run: ArgumentOf<'finishHarvestRun'>): ResultOf<'finishHarvestRun'>;
}

export function createHarvest({ players, progress }: Services): HarvestService {
  const store = progress.open<Progress>({
    game: 'harvest',
    version: 1,
    schema: progressSchema,
    initial: emptyProgress,
  });

  return {
    progress: store.get,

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
