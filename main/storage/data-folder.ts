import { EventEmitter } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import type { Notice } from '../../preload/payloads/notice';
import type { Format } from '../formats/format';
import { storeFormat, type StoreShape } from '../formats/store';
import { DataFile, type FileHost } from './data-file';
import { sweepTemporaries, writeDurably } from './disk';
import { LAST_GOOD_FOLDER } from './last-good';
import { createLog, type Log } from './log';
import { storeWriter, type OpenStore } from './store-writer';

interface FolderEvents {
  notices: [Notice[]];
  dataChanged: [];
  /** Files have been looked at or tried again, so what was waiting for them may go on. */
  flushed: [];
}

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 8000;
/** An editor saves in several steps. */
const EDIT_SETTLE_MS = 150;

/** The files of one data folder: their notices, their retries, and the watch for hand edits. */
export class DataFolder extends EventEmitter<FolderEvents> {
  readonly path: string;
  readonly log: Log;
  readonly #openStore: OpenStore;
  /** In the order in which they are written. */
  readonly #files = new Map<string, DataFile<unknown>>();
  #told = '[]';
  #changed = false;
  #telling = false;
  #retryDelay = FIRST_RETRY_MS;
  #retry?: NodeJS.Timeout;
  #settle?: NodeJS.Timeout;
  #watcher?: fs.FSWatcher;
  #closed = false;

  constructor(folder: string, openStore: OpenStore) {
    super();
    this.path = path.resolve(folder);
    this.log = createLog(this.path);
    this.#openStore = openStore;
  }

  get files(): DataFile<unknown>[] {
    return [...this.#files.values()];
  }

  get notices(): Notice[] {
    return this.files.flatMap((file) => file.notices);
  }

  /** Like `store`, it touches nothing until the file is first used. */
  text<State>(name: string, format: Format<State>): DataFile<State> {
    return this.#add(name, format, writeDurably);
  }

  store<State extends object>(name: string, shape: StoreShape<State>): DataFile<State> {
    return this.#add(`${name}.json`, storeFormat(shape), storeWriter(this.#openStore));
  }

  /** Picks up edits and tries every waiting write. Gives the files that are still not saved. */
  flush(): string[] {
    for (const file of this.files) if (file.opened) file.flush();
    this.emit('flushed');
    return this.files.filter((file) => file.unsaved).map((file) => file.name);
  }

  /** Whether every file can be read and has been saved, as a change to all of them needs. */
  inOrder(): boolean {
    for (const file of this.files) file.read();
    return this.flush().length === 0 && !this.files.some((file) => file.refused);
  }

  /** Tells the listeners of `dataChanged`, once for all that happens in this turn. */
  changed(): void {
    this.#changed = true;
    this.#tellSoon();
  }

  /** The system reports edits, so an idle app does no work. Reads notice them in any case. */
  watch(): void {
    try {
      fs.mkdirSync(this.path, { recursive: true });
      this.#watcher ??= fs
        .watch(this.path, { persistent: false }, (_, name) => {
          if (name !== null && !this.#files.has(name)) return;
          clearTimeout(this.#settle);
          this.#settle = setTimeout(() => this.flush(), EDIT_SETTLE_MS).unref();
        })
        .on('error', (error) => this.log('Stopped watching the data folder', error));
      sweepTemporaries(this.path);
      sweepTemporaries(path.join(this.path, LAST_GOOD_FOLDER));
    } catch (error) {
      this.log('Could not watch or tidy the data folder', error);
    }
  }

  close(): void {
    this.#closed = true;
    this.#watcher?.close();
    clearTimeout(this.#retry);
    clearTimeout(this.#settle);
  }

  #add<State>(name: string, format: Format<State>, write: FileHost['write']): DataFile<State> {
    const file = new DataFile(path.join(this.path, name), format, {
      log: this.log,
      write,
      statusChanged: () => this.#tellSoon(),
      editedOutside: () => this.changed(),
    });
    this.#files.set(name, file as DataFile<unknown>);
    return file;
  }

  /** Listeners run after the call that caused the news, so they may use the services freely. */
  #tellSoon(): void {
    if (this.#telling) return;
    this.#telling = true;
    queueMicrotask(() => {
      this.#telling = false;
      if (this.#closed) return;
      this.#planRetry();
      const { notices } = this;
      const earlier = this.#told;
      this.#told = JSON.stringify(notices);
      if (this.#told !== earlier) this.emit('notices', notices);
      if (!this.#changed) return;
      this.#changed = false;
      this.emit('dataChanged');
    });
  }

  #planRetry(): void {
    if (!this.files.some((file) => file.needsRetry)) {
      this.#retryDelay = FIRST_RETRY_MS;
      return;
    }
    this.#retry ??= setTimeout(() => {
      this.#retry = undefined;
      this.#retryDelay = Math.min(this.#retryDelay * 2, LONGEST_RETRY_MS);
      this.flush();
      this.#planRetry();
    }, this.#retryDelay).unref();
  }
}
