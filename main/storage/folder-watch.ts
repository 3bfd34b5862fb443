import fs from 'node:fs';
import { makeFolder, filesIn } from './disk';
import type { Log } from './log';

interface WatchHost {
  log: Log;
  /** `null` among the names stands for any file. */
  edited(names: Set<string | null>): void;
  /** The path leads to another folder than it did (`had`), or to none. */
  replaced(change: { had: boolean; has: boolean }): void;
}

/** An editor saves in several steps. */
const EDIT_SETTLE_MS = 150;
/** Time for a swap's second move, which would put its folder inside one made too soon. */
const REMAKE_AFTER_MS = 1000;

/** Follows a path: which folder it leads to, and the edits made in that folder. */
export class FolderWatch {
  readonly #path: string;
  readonly #host: WatchHost;
  #identity?: string;
  #pin?: number;
  #watching = false;
  #watcher?: fs.FSWatcher;
  #edited = new Set<string | null>();
  #settle?: NodeJS.Timeout;
  #remake?: NodeJS.Timeout;

  constructor(folder: string, host: WatchHost) {
    this.#path = folder;
    this.#host = host;
    this.#identity = this.#identify();
  }

  check(): void {
    const mayBeDeleted = this.#mayBeDeleted();
    if (mayBeDeleted) this.#detach();
    const [earlier, now] = [this.#identity, this.#identify()];
    this.#identity = now;
    if (this.#watching && (mayBeDeleted || now !== earlier)) this.#attach();
    if (now !== earlier)
      this.#host.replaced({ had: earlier !== undefined, has: now !== undefined });
  }

  /** The system reports edits, so an idle app does no work. Reads notice them in any case. */
  start(): void {
    this.#make();
    this.#watching = true;
    this.#attach();
    // Nothing has reported the edits made since the files were first read.
    this.#heard(null);
  }

  stop(): void {
    this.#watching = false;
    this.#detach();
    clearTimeout(this.#settle);
  }

  /** Windows keeps a deleted folder, empty and unusable, for as long as it is watched. */
  #mayBeDeleted(): boolean {
    return process.platform === 'win32' && !!this.#watcher && filesIn(this.#path).length === 0;
  }

  #identify(): string | undefined {
    try {
      const stats = fs.statSync(this.#path, { bigint: true, throwIfNoEntry: false });
      return stats && `${stats.dev}:${stats.ino}`;
    } catch {
      // A folder that cannot be asked has not been shown to be another.
      return this.#identity;
    }
  }

  #make(): void {
    this.check();
    try {
      makeFolder(this.#path);
    } catch (error) {
      this.#host.log('Could not make the data folder', error);
    }
    this.check();
  }

  #attach(): void {
    this.#detach();
    if (this.#identity === undefined) {
      this.#remake = setTimeout(() => this.#make(), REMAKE_AFTER_MS).unref();
      return;
    }
    try {
      // While a folder is open, no new one can be given its number. Windows never does that.
      if (process.platform !== 'win32') this.#pin = fs.openSync(this.#path, 'r');
      // Node aborts on an event in a folder that is watched by its Windows 8.3 name.
      this.#watcher = fs
        .watch(fs.realpathSync.native(this.#path), { persistent: false }, (_, name) =>
          this.#heard(name),
        )
        // Windows reports a watched folder's deletion as an error.
        .on('error', () => this.#heard(null));
    } catch (error) {
      this.#host.log('Could not watch the data folder', error);
    }
  }

  #detach(): void {
    this.#watcher?.close();
    if (this.#pin !== undefined) fs.closeSync(this.#pin);
    this.#watcher = this.#pin = undefined;
    clearTimeout(this.#remake);
  }

  #heard(name: string | null): void {
    if (this.#mayBeDeleted()) this.check();
    this.#edited.add(name);
    clearTimeout(this.#settle);
    this.#settle = setTimeout(() => {
      const names = this.#edited;
      this.#edited = new Set();
      this.check();
      this.#host.edited(names);
    }, EDIT_SETTLE_MS).unref();
  }
}
