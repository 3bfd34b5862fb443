import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import type { FaultCause } from '../../preload/payloads/notice';
import { pause, runNow, type Steps } from './steps';

/** Together, long enough to outlast a virus scanner's glance. */
const LOCK_WAITS_MS = [10, 30];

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

/** Where nobody can be holding the file, Windows' EPERM means that access is denied. */
const asDenial = (error: unknown, file: string): unknown =>
  codeOf(error) === 'EPERM' ? systemError('EACCES', file) : error;

export const sameBytes = (a?: Buffer | null, b?: Buffer | null): boolean =>
  a && b ? a.equals(b) : a === b;

/** Gives `null` for a missing file. One over the limit is not opened. */
export function readBytes(file: string, maxBytes: number): Buffer | 'too-large' | null {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (!stats) return null;
  if (!stats.isFile()) throw systemError('EISDIR', file);
  return stats.size > maxBytes ? 'too-large' : fs.readFileSync(file);
}

/** A folder that is missing or cannot be listed holds nothing. */
export function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder);
  } catch {
    return [];
  }
}

/** Windows refuses to make a drive's root with EPERM, even recursively, so it looks first. */
export function makeFolder(folder: string): void {
  const isThere = fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory();
  if (!isThere) fs.mkdirSync(folder, { recursive: true });
}

/** A rename would replace a file that its owner made read-only, so that is asked first. */
export function checkWritable(file: string): void {
  try {
    makeFolder(path.dirname(file));
    fs.accessSync(path.dirname(file), fs.constants.W_OK);
    fs.accessSync(file, fs.constants.W_OK);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw asDenial(error, file);
  }
}

/** A name need only differ from others, and `node:crypto` is slow to load before the window opens. */
const hexDigit = (): string => Math.floor(Math.random() * 16).toString(16);

const temporaryFor = (file: string): string =>
  `${file}.tmp-${Array.from({ length: 16 }, hexDigit).join('')}`;

/** `fs.access` ignores Windows' access lists, so only making a file shows that one can be made. */
export function checkCreatable(file: string): void {
  checkWritable(file);
  const probe = temporaryFor(file);
  try {
    fs.writeFileSync(probe, '');
  } catch (error) {
    throw asDenial(error, file);
  }
  discard(probe);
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

function discard(temporary: string): void {
  try {
    fs.rmSync(temporary, { force: true });
  } catch {
    // The next launch sweeps it away.
  }
}

/** Makes the renames in a folder survive a power cut. */
export function* flushFolder(folder: string): Steps {
  try {
    const handle = fs.openSync(folder, 'r');
    try {
      yield { now: () => fs.fsyncSync(handle), later: () => promisify(fs.fsync)(handle) };
    } finally {
      fs.closeSync(handle);
    }
  } catch {
    // Windows and some network drives cannot flush a folder; the file itself has been flushed.
  }
}

/** Tries `action` again while another program holds its file. */
export function* outlastLock<Value>(action: () => Value): Steps<Value> {
  for (const ms of LOCK_WAITS_MS) {
    try {
      return action();
    } catch (error) {
      if (causeOf(error) !== 'locked') throw error;
    }
    yield pause(ms);
  }
  return action();
}

/**
 * Puts `bytes` in a file's place, or with `null` removes it. `wanted` is asked in the same turn
 * as the change is made, and its answer is given back. The caller flushes the folder.
 */
export type Replace = (file: string, bytes: Buffer | null, wanted: () => boolean) => Steps<boolean>;

function replacing({ flush }: { flush: boolean }): Replace {
  return function* (file, bytes, wanted) {
    const commit = (action: () => void): Steps<boolean> =>
      outlastLock(() => {
        if (!wanted()) return false;
        action();
        return true;
      });
    checkWritable(file);
    if (!bytes) return yield* commit(() => fs.rmSync(file, { force: true }));

    // A link stays a link, and a private file private.
    const stats = fs.statSync(file, { throwIfNoEntry: false });
    const target = stats && fs.lstatSync(file).isSymbolicLink() ? fs.realpathSync(file) : file;
    const temporary = temporaryFor(target);
    const options = { mode: stats?.mode, flush };
    try {
      try {
        yield {
          now: () => fs.writeFileSync(temporary, bytes, options),
          later: () => promisify(fs.writeFile)(temporary, bytes, options),
        };
      } catch (error) {
        throw asDenial(error, file);
      }
      return yield* commit(() => fs.renameSync(temporary, target));
    } finally {
      discard(temporary);
    }
  };
}

/** Leaves the old file or the whole new one, whenever the process or the power stops. */
export const replaceDurably = replacing({ flush: true });

/** For a copy of what is safe elsewhere: a power cut may spoil it, a crash cannot. */
export const replaceUnflushed = replacing({ flush: false });

function* writing(file: string, bytes: Buffer): Steps {
  yield* replaceDurably(file, bytes, () => true);
  yield* flushFolder(path.dirname(file));
}

export const writeDurably = (file: string, bytes: Buffer): void => runNow(writing(file, bytes));

/** Keeps `bytes` beside `file` as, say, `scores.original-1.txt`, and gives that name. */
export function* keepingBeside(file: string, label: string, bytes: Buffer): Steps<string> {
  const { dir, name, ext } = path.parse(file);
  for (let number = 1; ; number++) {
    const keptAs = `${name}.${label}-${number}${ext}`;
    const target = path.join(dir, keptAs);
    const there = fs.statSync(target, { throwIfNoEntry: false });
    if (!there) yield* writing(target, bytes);
    else if (there.size !== bytes.length || !fs.readFileSync(target).equals(bytes)) continue;
    return keptAs;
  }
}

export const keepBeside = (file: string, label: string, bytes: Buffer): string =>
  runNow(keepingBeside(file, label, bytes));

/** The temporary files in a folder. Before the first write, a crash has left them there. */
export const temporariesIn = (folder: string): string[] =>
  namesIn(folder)
    .filter((name) => /\.(txt|ini|json|went)\.tmp-[\da-f]{16}$/.test(name))
    .map((name) => path.join(folder, name));

export const sweep = (temporaries: string[]): void => temporaries.forEach(discard);
