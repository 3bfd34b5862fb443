import path from 'node:path';
import { maxBytesFor } from '../../core/file-limits';
import type { OfferedFile } from '../../preload/payloads/transfer';
import { readBytes } from './disk';

/** Reads a file from outside the data folder, unless it is too large. */
export function offerFile(file: string): OfferedFile {
  const name = path.basename(file);
  try {
    return { name, content: readBytes(file, maxBytesFor(name)) ?? 'unreadable' };
  } catch {
    return { name, content: 'unreadable' };
  }
}
