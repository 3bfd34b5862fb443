import { clipboard, dialog, type FileFilter } from 'electron';
import * as v from 'valibot';
import { ok } from '../../core/result';
import type { harvestCalls } from '../../preload/contract';
import { messagesIn } from '../messages';
import { codeSchema, createHarvest, replaySchema } from '../services/harvest';
import * as files from '../services/harvest-replay-files';
import type { HandlerContext, Handlers } from './handler';

export function harvestHandlers(context: HandlerContext): Handlers<keyof typeof harvestCalls> {
  const harvest = createHarvest(context.services);
  function filters(): FileFilter[] {
    const t = messagesIn(context.language());
    return [
      { name: t('harvest.files.replays'), extensions: [files.REPLAY_EXTENSION] },
      { name: t('harvest.files.all'), extensions: ['*'] },
    ];
  }

  return {
    harvestProgress: { schema: v.string(), run: harvest.progress },
    harvestTable: { schema: v.undefined(), run: harvest.table },
    finishHarvestRun: {
      schema: v.object({ player: v.string(), replay: replaySchema }),
      run: harvest.finishRun,
    },
    finishHarvestParty: {
      schema: v.object({ players: v.array(v.nullable(v.string())), replay: replaySchema }),
      run: harvest.finishParty,
    },
    harvestSecondTable: { schema: v.undefined(), run: harvest.secondTable },
    harvestRivals: { schema: codeSchema, run: harvest.rivals },
    skipHarvestLevel: {
      schema: v.object({ player: v.string(), level: v.string() }),
      run: harvest.skipLevel,
    },
    keepHarvestRun: {
      schema: v.object({ player: v.string(), replay: v.nullable(replaySchema) }),
      run: harvest.keepRun,
    },
    unfinishedHarvestRun: { schema: v.string(), run: harvest.unfinishedRun },
    copyHarvestCode: { schema: codeSchema, run: (code) => void clipboard.writeText(code) },
    saveHarvestReplay: {
      schema: replaySchema,
      async run(replay) {
        const { canceled, filePath } = await dialog.showSaveDialog(context.window, {
          defaultPath: files.suggestedName(replay),
          filters: filters(),
          properties: ['showOverwriteConfirmation'],
        });
        return canceled ? ok(null) : files.saveReplay(filePath, replay);
      },
    },
    openHarvestReplay: {
      schema: v.undefined(),
      async run() {
        const { filePaths } = await dialog.showOpenDialog(context.window, {
          filters: filters(),
          properties: ['openFile'],
        });
        return filePaths[0] === undefined ? ok(null) : files.openReplay(filePaths[0]);
      },
    },
  };
}
