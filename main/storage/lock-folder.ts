import os from 'node:os';
import path from 'node:path';
import { seedFromText } from '../../core/random';
import { checkCreatable, checkRoom } from './disk';

function canHoldLock(folder: string): boolean {
  try {
    checkCreatable(path.join(folder, 'lock'));
    checkRoom(folder, 0);
    return true;
  } catch {
    return false;
  }
}

/**
 * Where a data folder's single-instance lock goes; nowhere if no disk can take it. Electron
 * reports a lock that it cannot create as another instance's, and the app would never start
 * on a read-only folder or a full disk.
 */
export function lockFolderFor(folder: string): string | undefined {
  // The lock's socket is made among the temporary files in any case.
  if (!canHoldLock(os.tmpdir())) return undefined;
  if (canHoldLock(folder)) return folder;
  const standIn = path.join(os.tmpdir(), `harvest-arcade-lock-${seedFromText(folder)}`);
  return canHoldLock(standIn) ? standIn : undefined;
}
