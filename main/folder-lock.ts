import { app } from 'electron';
import { lockFolderFor } from './storage/lock-folder';

/**
 * Takes a data folder's single-instance lock, in place of any that is held. If another instance
 * has it, that one is sent `message`, and the answer is `false`.
 */
export function takeLock(folder: string, message: Record<string, string>): boolean {
  if (app.hasSingleInstanceLock()) app.releaseSingleInstanceLock();
  const lockFolder = lockFolderFor(folder);
  if (!lockFolder) return true;
  app.setPath('userData', lockFolder);
  if (!app.requestSingleInstanceLock(message)) return false;
  app.setPath('userData', folder);
  return true;
}
