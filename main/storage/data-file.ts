import path from 'node:path';
import type { FaultCause, Notice, Problem } from '../../preload/payloads/notice';
import type { Format, Reading } from '../formats/format';
import { causeOf, keepBeside, readBytes } from './disk';
import { LastGood } from './last-good';
import type { Log } from './log';

/** A change is run again, on the fresh state, if the file is edited before it could be saved. */
export type Change<State> = (state: State) => State;

export interface FileHost {
  log: Log;
  write(file: string, bytes: Buffer): void;
  /** The file's notices, or whether it needs another try, may have changed. */
  statusChanged(): void;
  editedOutside(): void;
}

type Obstacle = Extract<Notice, { kind: 'unreadable' | 'too-large' | 'newer' }>;

const PROBLEMS_SHOWN = 20;

/**
 * One file and the changes that have not reached it yet. Every read and write first looks at
 * the disk, so a hand edit is never overwritten. Nothing here throws because of the disk: a
 * fault becomes a notice, and the state lives on in memory.
 */
export class DataFile<State> {
  readonly name: string;
  readonly path: string;
  readonly format: Format<State>;
  /** Holds this file's writes back for as long as it gives a cause. */
  heldBy: () => FaultCause | undefined = () => undefined;

  readonly #host: FileHost;
  readonly #lastGood: LastGood;
  #state: State;
  #pending: Change<State>[] = [];
  #opened = false;
  /** What the state was read from: `null` for no file, nothing if it has not been read. */
  #bytes?: Buffer | null;
  #problems: Problem[] = [];
  #damage?: { restored: boolean };
  #obstacle?: Obstacle;
  #writeFault?: FaultCause;
  #events: Notice[] = [];

  constructor(file: string, format: Format<State>, host: FileHost) {
    this.name = path.basename(file);
    this.path = file;
    this.format = format;
    this.#host = host;
    this.#lastGood = new LastGood(file, format.maxBytes, host.log);
    this.#state = format.empty;
  }

  get opened(): boolean {
    return this.#opened;
  }

  get unsaved(): boolean {
    return this.#pending.length > 0 || this.#damage !== undefined;
  }

  /** The file is too large, unreadable or from a newer version, and is being left alone. */
  get refused(): boolean {
    return this.#obstacle !== undefined;
  }

  get writeFault(): FaultCause | undefined {
    return this.#writeFault;
  }

  get needsRetry(): boolean {
    return this.#writeFault !== undefined || this.#obstacle?.kind === 'unreadable';
  }

  get notices(): Notice[] {
    const notices = [...this.#events];
    const { name: file } = this;
    if (this.#obstacle) notices.push(this.#obstacle);
    if (this.#writeFault) notices.push({ kind: 'unsaved', file, cause: this.#writeFault });
    const total = this.#problems.length;
    if (total > 0) {
      notices.push({
        kind: 'problems',
        file,
        first: this.#problems.slice(0, PROBLEMS_SHOWN),
        total,
      });
    }
    return notices;
  }

  read(): State {
    if (this.#refresh()) this.#save();
    return this.#state;
  }

  /** A change that gives back the state it was given writes nothing. */
  update(change: Change<State>): State {
    this.#refresh();
    const next = change(this.#state);
    // What a refused file holds is unknown, so even an idle change may matter to it later.
    if (next !== this.#state || this.#obstacle) this.#pending.push(change);
    this.#state = next;
    this.#save();
    return this.#state;
  }

  flush(): void {
    this.#refresh();
    this.#save();
  }

  /** The file as it is, or as it would be if it could be saved. Nothing if it cannot be read. */
  snapshot(): Buffer | null | undefined {
    const state = this.read();
    return this.unsaved && !this.refused ? Buffer.from(this.format.write(state)) : this.#bytes;
  }

  /** Tells whether the disk had something new. */
  #refresh(): boolean {
    const found = this.#look();
    const known = this.#bytes;
    if (found === null || Buffer.isBuffer(found)) {
      if (found && known ? found.equals(known) : found === known) return false;
      this.#obstacle = undefined;
      this.#bytes = found;
      this.#adopt(found);
    } else {
      if (found.kind === this.#obstacle?.kind) return false;
      this.#obstacle = found;
      this.#bytes = this.#damage = undefined;
      this.#problems = [];
      if (!this.#opened) this.#rebase(this.#goodCopy()?.state ?? this.format.empty);
    }
    if (this.#opened) this.#host.editedOutside();
    this.#opened = true;
    this.#host.statusChanged();
    return true;
  }

  #look(): Buffer | null | Obstacle {
    const { name: file } = this;
    try {
      const bytes = readBytes(this.path, this.format.maxBytes);
      return bytes === 'too-large' ? { kind: 'too-large', file } : bytes;
    } catch (error) {
      if (this.#obstacle?.kind !== 'unreadable') this.#host.log(`Could not read ${file}`, error);
      const cause = causeOf(error);
      return { kind: 'unreadable', file, cause: cause === 'read-only' ? 'denied' : cause };
    }
  }

  #goodCopy(): Reading<State> | undefined {
    const bytes = this.#lastGood.get();
    const reading = bytes ? this.format.read(bytes) : undefined;
    return reading?.health === 'good' ? reading : undefined;
  }

  #adopt(bytes: Buffer | null): void {
    const reading: Reading<State> = bytes
      ? this.format.read(bytes)
      : { state: this.format.empty, problems: [], health: 'good' };
    const { health } = reading;
    const copy = health === 'doubtful' || health === 'damaged' ? this.#goodCopy() : undefined;
    if (health === 'good') this.#lastGood.set(bytes);
    if (health === 'newer') this.#obstacle = { kind: 'newer', file: this.name };
    this.#damage = copy || health === 'damaged' ? { restored: copy !== undefined } : undefined;
    this.#problems = (copy ?? reading).problems;
    this.#rebase((copy ?? reading).state);
  }

  #rebase(state: State): void {
    this.#state = this.#pending.reduce((current, change) => change(current), state);
  }

  #save(): void {
    const earlier = this.#writeFault;
    if (!this.unsaved || this.#obstacle) {
      this.#writeFault = undefined;
      if (earlier) this.#host.statusChanged();
      return;
    }
    try {
      this.#writeFault = this.heldBy();
      if (!this.#writeFault) this.#write();
    } catch (error) {
      this.#writeFault = causeOf(error);
      if (earlier !== this.#writeFault) this.#host.log(`Could not write ${this.name}`, error);
    }
    this.#host.statusChanged();
  }

  #write(): void {
    const { name: file, format } = this;
    const drops = format.drops(this.#state);
    const original = this.#damage ? this.#lastGood.get() : this.#bytes;
    const bytes = Buffer.from(format.write(this.#state));
    const events: Notice[] = [];
    // Copied, not moved: a crash after a move would look like a file that the player deleted.
    if (this.#damage && this.#bytes) {
      const keptAs = keepBeside(this.path, 'damaged', this.#bytes);
      events.push({ kind: 'set-aside', file, keptAs, ...this.#damage });
    }
    if (drops && original) {
      const keptAs = keepBeside(this.path, 'original', original);
      events.push({ kind: 'original-kept', file, keptAs });
    }
    this.#host.write(this.path, bytes);

    if (this.#damage) this.#host.log(`${file} was damaged, and has been set aside`);
    this.#events.push(...events);
    this.#pending = [];
    this.#damage = undefined;
    this.#bytes = bytes;
    this.#lastGood.set(bytes);
    // The lines have moved, and what was dropped is no longer there to keep.
    if (drops || this.#problems.length > 0) {
      ({ state: this.#state, problems: this.#problems } = format.read(bytes));
    }
  }
}
