import { app, dialog } from 'electron';
import path from 'node:path';
import type { Language } from '../../core/settings';
import type { OfferedFile } from '../../preload/payloads/transfer';
import { offerFile } from '../storage/offered-file';
import type { HandlerContext } from './handler';

const en = {
  import: 'Import scores, players or saved games',
  restore: 'Restore a backup',
  export: 'Save a backup',
  dataFiles: 'Game files',
  backups: 'Backups',
  anyFiles: 'All files',
};
const TEXTS: Record<Language, typeof en> = {
  en,
  ru: {
    import: 'Импорт рекордов, игроков или сохранённых партий',
    restore: 'Восстановить из резервной копии',
    export: 'Сохранить резервную копию',
    dataFiles: 'Файлы игр',
    backups: 'Резервные копии',
    anyFiles: 'Все файлы',
  },
};

export async function chooseFiles(
  context: HandlerContext,
  purpose: 'import' | 'restore',
): Promise<OfferedFile[]> {
  const texts = TEXTS[context.language()];
  const importing = purpose === 'import';
  const { filePaths } = await dialog.showOpenDialog(context.window, {
    title: texts[purpose],
    properties: importing ? ['openFile', 'multiSelections'] : ['openFile'],
    filters: [
      importing
        ? { name: texts.dataFiles, extensions: ['txt', 'ini', 'csv'] }
        : { name: texts.backups, extensions: ['json'] },
      { name: texts.anyFiles, extensions: ['*'] },
    ],
  });
  return filePaths.map(offerFile);
}

/** Gives an empty text if the dialog was cancelled. */
export async function chooseBackupTarget(context: HandlerContext): Promise<string> {
  const texts = TEXTS[context.language()];

  const name = `harvest-arcade-backup-${new Date().toISOString().slice(0, 10)}.json`;
  const { canceled, filePath } = await dialog.showSaveDialog(context.window, {
    title: texts.export,
    defaultPath: path.join(app.getPath('documents'), name),
    filters: [{ name: texts.backups, extensions: ['json'] }],
    properties: ['showOverwriteConfirmation', 'createDirectory'],
  });
  return canceled ? '' : filePath;
}
