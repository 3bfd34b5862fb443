import path from 'node:path';
import { readBytes, replaceUnflushed, sameBytes } from './disk';
import type { Log } from './log';
import type { Steps } from './steps';

export const LAST_GOOD_FOLDER = 'last-good';

export const copyPathOf = (file: string): string =>
  path.join(path.dirname(file), LAST_GOOD_FOLDER, path.basename(file));

/** A file's contents when they were last known to be sound, in memory and on disk. */
export class LastGood {
  readonly #path: string;
  readonly #maxBytes: number;
  readonly #log: Log;
  #known?: Buffer | null;
  /** The disk does not have `#known` yet. */
  #behind = false;

  constructor(file: string, maxBytes: number, log: Log) {
    this.#path = copyPathOf(file);
    this.#maxBytes = maxBytes;
    this.#log = log;
  }

  get(): Buffer | null {
    if (this.#known !== undefined) return this.#known;
    try {
      const bytes = readBytes(this.#path, this.#maxBytes);
      return bytes === 'too-large' ? null : bytes;
    } catch {
      return null;
    }
  }

  /** The copy is not flushed: the file itself is, and the next launch copies it again. */
  *set(bytes: Buffer | null): Steps {
    const earlier = this.get();
    const copy = (this.#known = bytes?.length ? bytes : null);
    if (sameBytes(earlier, copy) && !this.#behind) return;
    this.#behind = true;
    try {
      const wanted = (): boolean => sameBytes(this.#known, copy);
      if (yield* replaceUnflushed(this.#path, copy, wanted)) this.#behind = false;
    } catch (error) {
      this.#log(`Could not keep a copy of ${path.basename(this.#path)}`, error);
    }
  }

  forget(): void {
    this.#known = undefined;
    this.#behind = false;
  }
}
