import { writeFileSync as writeAtomically } from 'atomically';
import fs from 'node:fs';
import path from 'node:path';
import type { FaultCause } from '../../preload/payloads/notice';

/** Long enough to outlast a virus scanner's glance, short enough not to stall the game. */
const LOCK_WAIT_MS = 40;

const SPARE_BYTES = 16 * 1024;

const CAUSES: Record<string, FaultCause> = {
  ENOSPC: 'disk-full',
  EDQUOT: 'disk-full',
  EFBIG: 'disk-full',
  EROFS: 'read-only',
  EACCES: 'read-only',
  EBUSY: 'locked',
  EAGAIN: 'locked',
  ETXTBSY: 'locked',
  // Windows answers so when another program has the file open.
  EPERM: process.platform === 'win32' ? 'locked' : 'read-only',
};

const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? '';

export const causeOf = (error: unknown): FaultCause => CAUSES[codeOf(error)] ?? 'other';

export function systemError(code: string, file: string): Error {
  return Object.assign(new Error(`${code}: ${file}`), { code });
}

/** Gives `null` for a missing file. One over the limit is not opened. */
export function readBytes(file: string, maxBytes: number): Buffer | 'too-large' | null {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (!stats) return null;
  if (!stats.isFile()) throw systemError('EISDIR', file);
  return stats.size > maxBytes ? 'too-large' : fs.readFileSync(file);
}

/** A rename would replace a file that its owner made read-only, so that is asked first. */
export function checkWritable(file: string): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  for (const target of [path.dirname(file), file]) {
    try {
      fs.accessSync(target, fs.constants.W_OK);
    } catch (error) {
      if (codeOf(error) === 'ENOENT') continue;
      throw codeOf(error) === 'EPERM' ? systemError('EACCES', target) : error;
    }
  }
}

/** Some network drives cannot tell their size; a write to one is simply tried. */
export function checkRoom(folder: string, bytes: number): void {
  let disk;
  try {
    disk = fs.statfsSync(folder);
  } catch {
    return;
  }
  if (disk.blocks > 0 && disk.bavail * disk.bsize < bytes + SPARE_BYTES) {
    throw systemError('ENOSPC', folder);
  }
}

/** Makes a rename in the folder survive a power cut. */
export function flushFolder(folder: string): void {
  try {
    const handle = fs.openSync(folder, 'r');
    try {
      fs.fsyncSync(handle);
    } finally {
      fs.closeSync(handle);
    }
  } catch {
    // Windows and some network drives cannot flush a folder; the file itself has been flushed.
  }
}

/** Leaves the old file or the whole new one, whenever the process or the power stops. */
export function writeDurably(file: string, bytes: Buffer): void {
  checkWritable(file);
  writeAtomically(file, undefined, {
    timeout: LOCK_WAIT_MS,
    // The library's own write takes a short count on a nearly full disk for success.
    tmpCreated: (temporary) => fs.writeFileSync(temporary, bytes),
  });
  flushFolder(path.dirname(file));
}

/** Keeps `bytes` beside `file` as, say, `scores.original-1.txt`, and gives that name. */
export function keepBeside(file: string, label: string, bytes: Buffer): string {
  const { dir, name, ext } = path.parse(file);
  for (let number = 1; ; number++) {
    const keptAs = `${name}.${label}-${number}${ext}`;
    const target = path.join(dir, keptAs);
    const there = fs.statSync(target, { throwIfNoEntry: false });
    if (!there) writeDurably(target, bytes);
    else if (there.size !== bytes.length || !fs.readFileSync(target).equals(bytes)) continue;
    return keptAs;
  }
}

/** Removes the temporary files of writes that were cut short. */
export function sweepTemporaries(folder: string): void {
  if (!fs.existsSync(folder)) return;
  for (const name of fs.readdirSync(folder)) {
    if (/\.(txt|ini|json)\.tmp-\d{10}[\da-f]{6}$/.test(name)) fs.rmSync(path.join(folder, name));
  }
}
