import fs from 'node:fs';
import path from 'node:path';
import { checkCreatable, checkRoom, outlastLock, replaceDurably, systemError } from './disk';
import type { Replace } from './disk';

/** Opens `NAME.json` in a folder with electron-store, which only Electron can import. */
export type OpenStore = (options: {
  cwd: string;
  name: string;
  serialize: (value: unknown) => string;
  clearInvalidConfig: boolean;
}) => { store: Record<string, unknown> };

/** Fails at once, as replacing the file would, while another program holds it. */
function checkFree(file: string): void {
  if (!fs.existsSync(file)) return;
  fs.closeSync(fs.openSync(file, 'r+'));
  fs.renameSync(file, file);
}

/**
 * Writes one file through electron-store, opened at the first write. It meets a refusal by
 * spinning for a second and takes a short write for success, so both are checked here.
 */
export function storeWriter(openStore: OpenStore): Replace {
  let opened: ReturnType<OpenStore> | undefined;
  return function* (file, bytes, wanted) {
    if (!bytes) return yield* replaceDurably(file, null, wanted);
    const { dir: cwd, name } = path.parse(file);
    checkCreatable(file);
    checkRoom(cwd, bytes.length);
    yield* outlastLock(() => checkFree(file));
    if (!wanted()) return false;
    opened ??= openStore({ cwd, name, serialize: JSON.stringify, clearInvalidConfig: true });
    opened.store = JSON.parse(bytes.toString()) as Record<string, unknown>;
    if (fs.statSync(file).size < bytes.length) throw systemError('ENOSPC', file);
    return true;
  };
}
