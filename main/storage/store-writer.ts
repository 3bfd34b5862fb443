import fs from 'node:fs';
import path from 'node:path';
import { checkRoom, checkWritable, flushFolder, systemError } from './disk';

/** Opens `NAME.json` in a folder with electron-store, which only Electron can import. */
export type OpenStore = (options: {
  cwd: string;
  name: string;
  serialize: (value: unknown) => string;
  deserialize: (text: string) => Record<string, unknown>;
}) => { store: Record<string, unknown> };

/** The store would take a short write for success, so room is checked before and size after. */
export function storeWriter(openStore: OpenStore): (file: string, bytes: Buffer) => void {
  return (file, bytes) => {
    const { dir, name } = path.parse(file);
    checkWritable(file);
    checkRoom(dir, bytes.length);

    // The file has been read and judged already; the store must not trip over a damaged one.
    const opened = openStore({
      cwd: dir,
      name,
      serialize: JSON.stringify,
      deserialize: () => ({}),
    });
    opened.store = JSON.parse(bytes.toString()) as Record<string, unknown>;
    if (fs.statSync(file).size !== bytes.length) throw systemError('ENOSPC', file);
    flushFolder(dir);
  };
}
