import fs from 'node:fs';
import path from 'node:path';
import { readBytes, writeDurably } from './disk';
import type { Log } from './log';

export const LAST_GOOD_FOLDER = 'last-good';

/** A file's contents when they were last known to be sound, in memory and on disk. */
export class LastGood {
  readonly #path: string;
  readonly #maxBytes: number;
  readonly #log: Log;
  #known?: Buffer | null;

  constructor(file: string, maxBytes: number, log: Log) {
    this.#path = path.join(path.dirname(file), LAST_GOOD_FOLDER, path.basename(file));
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

  /** A deleted or emptied file has no copy, so that it never comes back. */
  set(bytes: Buffer | null): void {
    const earlier = this.get();
    this.#known = bytes?.length ? bytes : null;
    try {
      if (!this.#known) {
        if (earlier) fs.rmSync(this.#path, { force: true });
      } else if (!earlier?.equals(this.#known)) writeDurably(this.#path, this.#known);
    } catch (error) {
      this.#log(`Could not keep a copy of ${path.basename(this.#path)}`, error);
    }
  }
}
