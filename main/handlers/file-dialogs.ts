import { app, dialog } from 'electron';
import path from 'node:path';
import type { OfferedFile } from '../../preload/payloads/transfer';
import { messagesIn } from '../messages';
import { offerFile } from '../storage/offered-file';
import type { HandlerContext } from './handler';

/** Backups are saved here, so Restore looks here too. */
const backupFolder = (): string => app.getPath('documents');

export async function chooseFiles(
  context: HandlerContext,
  purpose: 'import' | 'restore',
): Promise<OfferedFile[]> {
  const t = messagesIn(context.language());
  const importing = purpose === 'import';
  const { filePaths } = await dialog.showOpenDialog(context.window, {
    title: t(`data.dialog.${purpose}`),
    defaultPath: importing ? undefined : backupFolder(),
    properties: importing ? ['openFile', 'multiSelections'] : ['openFile'],
    filters: [
      importing
        ? { name: t('data.dialog.dataFiles'), extensions: ['txt', 'ini', 'csv'] }
        : { name: t('data.dialog.backups'), extensions: ['json'] },
      { name: t('data.dialog.anyFiles'), extensions: ['*'] },
    ],
  });
  return filePaths.map(offerFile);
}

/** Gives an empty text if the dialog was cancelled. */
export async function chooseBackupTarget(context: HandlerContext): Promise<string> {
  const t = messagesIn(context.language());
  const name = `harvest-arcade-backup-${new Date().toISOString().slice(0, 10)}.json`;
  const { canceled, filePath } = await dialog.showSaveDialog(context.window, {
    title: t('data.dialog.export'),
    defaultPath: path.join(backupFolder(), name),
    filters: [{ name: t('data.dialog.backups'), extensions: ['json'] }],
    properties: ['showOverwriteConfirmation', 'createDirectory'],
  });
  return canceled ? '' : filePath;
}
