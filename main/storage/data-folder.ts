import { EventEmitter } from 'node:events';
import path from 'node:path';
import type { Notice } from '../../preload/payloads/notice';
import type { Format } from '../formats/format';
import { DataFile, type FileHost, type FileOptions } from './data-file';
import { namesIn, sweep, temporariesIn } from './disk';
import { FolderWatch } from './folder-watch';
import { LAST_GOOD_FOLDER } from './last-good';
import { createLog, type Log } from './log';
import { LOSS_SUFFIX } from './loss';
import { WriteQueue, type Queued } from './write-queue';

interface FolderEvents {
  notices: [Notice[]];
  dataChanged: [];
  /** Files have been looked at or written, so what was waiting for them may go on. */
  flushed: [];
  /** The folder has gone or been swapped. The files still hold the old one's states. */
  leaving: [];
  /** Another folder is at the path now. */
  arrived: [];
}

/** Files that are opened by name as they are needed, such as one for each player. */
export interface Family {
  /** Gives nothing for a name that is not one of its own. */
  open(name: string): DataFile<unknown> | undefined;
  /** The file that held all their data in earlier versions. */
  parent: string;
}

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 8000;

/** The files of one data folder: when they are written and tried again, and their notices. */
export class DataFolder extends EventEmitter<FolderEvents> {
  readonly path: string;
  readonly log: Log;
  readonly families: Family[] = [];
  readonly #files = new Map<string, DataFile<unknown>>();
  /** In the order in which they were changed. */
  readonly #waiting = new Set<Queued>();
  readonly #queue: WriteQueue;
  readonly #watch: FolderWatch;
  readonly #host: FileHost;
  readonly #leftovers: string[];
  #writeBehind: boolean;
  #replaced?: Notice;
  #missing = false;
  #told = '[]';
  #changed = false;
  #telling = false;
  #retryDelay = FIRST_RETRY_MS;
  #retry?: NodeJS.Timeout;
  #closed = false;

  constructor(folder: string, { writeBehind = false } = {}) {
    super();
    this.path = path.resolve(folder);
    this.log = createLog(this.path);
    this.#writeBehind = writeBehind;
    this.#leftovers = [this.path, path.join(this.path, LAST_GOOD_FOLDER)].flatMap(temporariesIn);
    this.#queue = new WriteQueue({
      folder: this.path,
      waiting: () => this.#takeWaiting(),
      passed: () => this.#closed || this.#carryOn(),
    });
    this.#watch = new FolderWatch(this.path, {
      log: this.log,
      edited: (names) => this.#edited(names),
      replaced: (change) => this.#follow(change),
    });
    this.#host = {
      log: this.log,
      checkFolder: () => this.#watch.check(),
      save: (file, now) => this.#save(file, now),
      statusChanged: () => this.#tellSoon(),
      editedOutside: () => this.changed(),
    };
  }

  get files(): DataFile<unknown>[] {
    return [...this.#files.values()];
  }

  get notices(): Notice[] {
    return [...(this.#replaced ? [this.#replaced] : []), ...this.files.flatMap((f) => f.notices)];
  }

  /** Touches nothing until the file is first used. */
  open<State>(name: string, format: Format<State>, options: FileOptions<State>): DataFile<State> {
    const file = new DataFile(path.join(this.path, name), format, options, this.#host);
    this.#files.set(name, file as DataFile<unknown>);
    return file;
  }

  find(name: string): DataFile<unknown> | undefined {
    return this.#files.get(name) ?? this.families.map((f) => f.open(name)).find(Boolean);
  }

  /** Every file, with the families' members that are in the folder. */
  all(): DataFile<unknown>[] {
    for (const name of namesIn(this.path)) this.find(name);
    return this.files;
  }

  /** Reads the files that have a copy but are missing, or that something went from earlier. */
  lookForLosses(): void {
    const present = new Set(namesIn(this.path));
    for (const name of namesIn(path.join(this.path, LAST_GOOD_FOLDER))) {
      if (!present.has(name)) this.find(path.basename(name, LOSS_SUFFIX))?.read();
    }
  }

  /** Picks up edits and writes all that waits. Gives the files that are still not saved. */
  flush(): string[] {
    for (const file of this.files) if (file.opened) file.read();
    this.#queue.now();
    this.#carryOn();
    // Carrying on may have changed files in its turn.
    if (this.#waiting.size > 0) this.#queue.now();
    return this.files.filter((file) => file.unsaved).map((file) => file.name);
  }

  /** Resolves when every change so far is on disk, or has a notice that says why not. */
  saved(): Promise<void> {
    return this.#queue.settled();
  }

  /** Whether every file can be read and has been saved, as a change to all of them needs. */
  inOrder(): boolean {
    for (const file of this.all()) file.read();
    this.flush();
    // Deleting a player is how a full file is mended.
    return !this.files.some((file) => file.refused || (file.unsaved && !file.full));
  }

  putBack(name: string): boolean {
    const saved = this.find(name)?.putBack() ?? false;
    this.changed();
    return saved;
  }

  dismiss(name: string, kind: Notice['kind']): void {
    if (kind === 'folder') this.#replaced = undefined;
    this.#files.get(name)?.dismiss(kind);
    this.#tellSoon();
  }

  /** Tells the listeners of `dataChanged`, once for all that happens in this turn. */
  changed(): void {
    this.#changed = true;
    this.#tellSoon();
  }

  watch(): void {
    this.#watch.start();
    sweep(this.#leftovers.splice(0));
  }

  /** Whatever is changed after this is written at once. */
  close(): void {
    this.#closed = true;
    this.#writeBehind = false;
    this.#watch.stop();
    clearTimeout(this.#retry);
  }

  #save(file: Queued, now = false): void {
    if (!this.#writeBehind) return this.#queue.now([file]);
    this.#waiting.add(file);
    if (now) this.#queue.now();
    else this.#queue.soon();
  }

  #takeWaiting(): Queued[] {
    const unsaved = this.files.filter((file) => file.unsaved || file.writeFault);
    const files = new Set([...this.#waiting, ...unsaved]);
    this.#waiting.clear();
    return [...files];
  }

  #carryOn(): void {
    for (const file of this.files) file.carryOn();
    this.emit('flushed');
  }

  #edited(names: Set<string | null>): void {
    const files = this.files.filter(({ name }) => names.has(name) || names.has(null));
    for (const file of files) if (file.opened) file.read();
    this.lookForLosses();
    this.#carryOn();
  }

  /** Nothing of the old folder is written to the new one, unless the player asks for it. */
  #follow({ had, has }: { had: boolean; has: boolean }): void {
    if (!had && !this.#missing) return;
    this.#missing = !has;
    const swapped = namesIn(this.path).some((name) => this.find(name));
    if (had || swapped) {
      this.emit('leaving');
      for (const file of this.files) file.forget({ offer: !swapped });
      this.#replaced = { kind: 'folder', file: this.path, how: swapped ? 'swapped' : 'gone' };
      this.changed();
    }
    if (has) this.emit('arrived');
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
      for (const file of this.files) if (file.needsRetry) file.read();
      if (this.#writeBehind) this.#queue.soon();
      else this.flush();
      this.#planRetry();
    }, this.#retryDelay).unref();
  }
}
