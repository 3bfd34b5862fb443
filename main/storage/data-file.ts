import path from 'node:path';
import type { FaultCause, Notice } from '../../preload/payloads/notice';
import type { Format } from '../formats/format';
import { causeOf } from './disk';
import type { Log } from './log';
import type { Steps } from './steps';
import { StoredFile, type StorageOptions } from './stored-file';
import type { Outcome, Queued } from './write-queue';

/** A change is run again, on the fresh state, if the file is edited before it could be saved. */
export type Change<State> = (state: State) => State;

export interface FileOptions<State> extends StorageOptions<State> {
  leads?: boolean;
  after?: Queued[];
  /** A state for which there should be no file. */
  isNothing?: (state: State) => boolean;
}

export interface FileHost {
  log: Log;
  /** Finds out whether the folder is still the same one. */
  checkFolder(): void;
  /** The folder chooses when to write, unless it must be `now`. */
  save(file: Queued, now?: boolean): void;
  /** The file's notices, or whether it needs another try, may have changed. */
  statusChanged(): void;
  editedOutside(): void;
}

/**
 * One file's state, and the changes that have not reached the disk yet. Every read and write
 * first looks at the disk, so a hand edit is never overwritten. Nothing here throws because of
 * the disk: a fault becomes a notice, and the state lives on in memory.
 */
export class DataFile<State> implements Queued {
  readonly name: string;
  readonly path: string;
  readonly format: Format<State>;
  readonly leads: boolean;

  readonly #host: FileHost;
  readonly #options: FileOptions<State>;
  readonly #stored: StoredFile<State>;
  #state: State;
  #pending: Change<State>[] = [];
  #pendingAfter: Queued[] = [];
  #whenSaved: (() => void)[] = [];
  #editListeners: ((before: State, after: State) => void)[] = [];
  /** Edits that the listeners have not heard. They are not called in the middle of a write. */
  #edits: [before: State, after: State][] = [];
  /** How many times the disk has had something new. */
  #readings = 0;

  constructor(file: string, format: Format<State>, options: FileOptions<State>, host: FileHost) {
    this.name = path.basename(file);
    this.path = file;
    this.format = format;
    this.leads = options.leads ?? false;
    this.#host = host;
    this.#options = options;
    this.#stored = new StoredFile(file, format, options, host.log);
    this.#state = format.empty;
  }

  get opened(): boolean {
    return this.#readings > 0;
  }

  /** The state as it was last seen, without a look at the disk. */
  get held(): State {
    return this.#state;
  }

  get unsaved(): boolean {
    return this.#pending.length > 0 || this.#stored.damage !== undefined;
  }

  /** The file is too large, unreadable or from a newer version, and is being left alone. */
  get refused(): boolean {
    return this.#stored.status.obstacle !== undefined;
  }

  get full(): boolean {
    return this.#stored.status.full;
  }

  get writeFault(): FaultCause | undefined {
    return this.#stored.status.writeFault;
  }

  get needsRetry(): boolean {
    return this.writeFault !== undefined || this.#stored.status.obstacle?.kind === 'unreadable';
  }

  get after(): Queued[] {
    return [...(this.#options.after ?? []), ...this.#pendingAfter];
  }

  get notices(): Notice[] {
    const went = this.#stored.loss?.notice;
    return [...(went ? [went] : []), ...this.#stored.status.notices];
  }

  read(): State {
    if (this.#refresh() && this.unsaved) this.#host.save(this);
    this.#tellEdits();
    return this.#state;
  }

  /** A change that gives back the state it was given writes nothing. */
  update(change: Change<State>, { after = [] }: { after?: Queued[] } = {}): State {
    const edited = this.#refresh();
    this.#tellEdits();
    const next = change(this.#state);
    const changed = next !== this.#state;
    // What a refused file holds is unknown, so even an idle change may matter to it later.
    if (changed || this.refused) {
      this.#pending.push(change);
      this.#pendingAfter.push(...after);
    }
    this.#state = next;
    if (this.unsaved && !this.refused && (changed || edited)) this.#host.save(this);
    return this.#state;
  }

  /** Writes before it returns. */
  flush(): void {
    this.#refresh();
    this.#host.save(this, true);
    this.carryOn();
  }

  /** Runs `action` once every change so far is on disk, which may be at once or never. */
  whenSaved(action: () => void): void {
    this.#whenSaved.push(action);
    this.carryOn();
  }

  /** Hears of each sound edit from outside, also of one made between launches. */
  onEdit(listener: (before: State, after: State) => void): void {
    this.#editListeners.push(listener);
  }

  /** Adds a notice that stays until it is dismissed. */
  announce(notice: Notice): void {
    this.#stored.status.events.push(notice);
    this.#host.statusChanged();
  }

  /** Runs what was waiting for this file. */
  carryOn(): void {
    this.#tellEdits();
    if (!this.unsaved) for (const action of this.#whenSaved.splice(0)) action();
  }

  /** An import: what it brings is not offered back as well. Tells whether it is on disk. */
  bringIn(change: Change<State>): boolean {
    const before = this.read();
    this.#stored.loss?.noteReturns(before, this.update(change));
    this.flush();
    this.#host.statusChanged();
    return !this.unsaved;
  }

  /** Joins what went with what is there now. Tells whether that is on disk. */
  putBack(): boolean {
    this.read();
    const { loss } = this.#stored;
    const change = this.refused ? undefined : loss?.take();
    if (!change) return false;
    this.update(change);
    this.whenSaved(() => loss?.store());
    this.flush();
    this.#host.statusChanged();
    return !this.unsaved;
  }

  dismiss(kind: Notice['kind']): void {
    if (kind === 'went') this.#stored.loss?.giveUp();
    this.#stored.status.dismiss(kind);
    this.#host.statusChanged();
  }

  /** The file as it is, or as it would be if it could be saved. Nothing if it cannot be read. */
  snapshot(): Buffer | null | undefined {
    const state = this.read();
    if (this.#stored.status.obstacle?.kind === 'too-large') return undefined;
    const bytes = this.unsaved && !this.refused ? this.#bytesFor(state) : undefined;
    return bytes !== undefined && this.#fits(bytes) ? bytes : this.#stored.bytes;
  }

  /** Puts a backup's bytes in the file's place. Unlike all else here, it throws on a fault. */
  overwrite(bytes: Buffer | null): void {
    this.#stored.overwrite(bytes);
    if (this.full) this.#pending = [];
  }

  /** The folder is another one now. What this file held may stay on offer, but only in memory. */
  forget({ offer }: { offer: boolean }): void {
    const { loss } = this.#stored;
    if (offer) loss?.note('deleted', this.#state, this.format.empty);
    else loss?.take();
    this.#stored.forget();
    this.#state = this.format.empty;
    this.#pending = [];
    this.#pendingAfter = [];
    this.#whenSaved = [];
    this.#edits = [];
    if (this.opened) this.#readings++;
  }

  prepare(): (() => Steps<Outcome>) | undefined {
    this.#refresh();
    const { status } = this.#stored;
    const bytes = this.unsaved && !this.refused ? this.#bytesFor(this.#state) : undefined;
    status.full = bytes !== undefined && !this.#fits(bytes);
    this.#host.statusChanged();
    if (bytes === undefined || status.full) return (status.writeFault = undefined);
    const [readings, changes] = [this.#readings, this.#pending.length];
    const drops = this.format.drops(this.#state);
    const wanted = (): boolean => {
      this.#refresh();
      return this.#readings === readings;
    };
    const written = (): void => this.#written(bytes, changes, drops);
    return () => this.#attempt(this.#stored.write(bytes, drops, { wanted, written }), wanted);
  }

  *#attempt(write: Steps<boolean>, wanted: () => boolean): Steps<Outcome> {
    const { status } = this.#stored;
    try {
      const heldBy = this.after.find((file) => file.writeFault);
      if (!heldBy) return (yield* write) ? 'written' : 'stale';
      status.writeFault = heldBy.writeFault;
    } catch (error) {
      if (!wanted()) return 'stale';
      const cause = causeOf(error);
      if (cause !== status.writeFault) this.#host.log(`Could not write ${this.name}`, error);
      status.writeFault = cause;
    } finally {
      this.#host.statusChanged();
    }
    return 'failed';
  }

  #written(bytes: Buffer | null, changes: number, drops: boolean): void {
    const { status } = this.#stored;
    status.writeFault = undefined;
    this.#pending.splice(0, changes);
    if (this.#pending.length === 0) this.#pendingAfter = [];
    // The lines have moved, and what was dropped is no longer there to keep.
    if (drops || status.problems.length > 0) {
      const reading = bytes ? this.format.read(bytes) : undefined;
      status.problems = reading?.problems ?? [];
      this.#rebase(reading?.state ?? this.format.empty);
    }
  }

  /** Whether the present state, written as `bytes`, could be read back. */
  #fits(bytes: Buffer | null): boolean {
    if (!bytes) return true;
    return bytes.length <= this.format.maxBytes && this.format.fits?.(this.#state, bytes) !== false;
  }

  #tellEdits(): void {
    for (const edit of this.#edits.splice(0)) {
      for (const listener of this.#editListeners) listener(...edit);
    }
  }

  #bytesFor(state: State): Buffer | null {
    return this.#options.isNothing?.(state) ? null : Buffer.from(this.format.write(state));
  }

  /** Tells whether the disk had something new. */
  #refresh(): boolean {
    this.#host.checkFolder();
    const found = this.#stored.look();
    if (!found) return false;
    if (found !== 'refused') this.#rebase(found.state);
    else if (!this.opened) this.#rebase(this.#stored.goodCopy()?.state ?? this.format.empty);
    if (found !== 'refused' && found.before) this.#edits.push([found.before, found.state]);
    if (this.opened) this.#host.editedOutside();
    this.#readings++;
    this.#host.statusChanged();
    return true;
  }

  #rebase(state: State): void {
    this.#state = this.#pending.reduce((current, change) => change(current), state);
  }
}
