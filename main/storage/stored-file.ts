import fs from 'node:fs';
import path from 'node:path';
import type { Notice } from '../../preload/payloads/notice';
import type { Format, Reading } from '../formats/format';
import { causeOf, keepingBeside, readBytes, replaceDurably, sameBytes, writeDurably } from './disk';
import type { Replace } from './disk';
import { FileStatus, type Obstacle } from './file-status';
import { LastGood } from './last-good';
import type { Log } from './log';
import { howLost, Loss, type Parts } from './loss';
import { runNow, type Steps } from './steps';

export interface StorageOptions<State> {
  /** With these, what goes from the file can be put back. */
  parts?: Parts<State>;
  /** The names of the values that reading left out. */
  badValues?: (state: State) => string[];
  replace?: Replace;
}

/** `before` is given for an edit that left the file sound: the last good state. */
interface Found<State> {
  state: State;
  before?: State;
}

/** One file's side of the disk: what it holds, whether that is sound, and how it is replaced. */
export class StoredFile<State> {
  readonly loss?: Loss<State>;
  status: FileStatus;
  /** What was last read or written: `null` for no file, nothing if it has not been read. */
  bytes?: Buffer | null;
  /** The bytes are to be set aside at the next write. */
  damage?: { restored: boolean };

  readonly #path: string;
  readonly #name: string;
  readonly #format: Format<State>;
  readonly #options: StorageOptions<State>;
  readonly #log: Log;
  readonly #lastGood: LastGood;
  #lossLoaded = false;

  constructor(file: string, format: Format<State>, options: StorageOptions<State>, log: Log) {
    this.#path = file;
    this.#name = path.basename(file);
    this.#format = format;
    this.#options = options;
    this.#log = log;
    this.#lastGood = new LastGood(file, format.maxBytes, log);
    this.loss = options.parts && new Loss(file, format, options.parts, log);
    this.status = new FileStatus(this.#name);
  }

  /** Says what is new on the disk, if anything: a state, or that the file must be left alone. */
  look(): Found<State> | 'refused' | undefined {
    if (!this.#lossLoaded) this.loss?.load();
    this.#lossLoaded = true;
    const found = this.#read();
    if (found !== null && !Buffer.isBuffer(found)) {
      if (found.kind === this.status.obstacle?.kind) return undefined;
      this.bytes = undefined;
      return this.#refuse(found);
    }
    if (sameBytes(found, this.bytes)) return undefined;
    this.bytes = found;
    this.status.obstacle = undefined;
    return this.#adopt(found);
  }

  goodCopy(): Reading<State> | undefined {
    const bytes = this.#lastGood.get();
    const reading = bytes ? this.#format.read(bytes) : undefined;
    return reading?.health === 'good' ? reading : undefined;
  }

  /**
   * First keeps what the write would lose. `wanted` is asked as the file is replaced, and
   * `written` is called in that same turn.
   */
  *write(
    bytes: Buffer | null,
    drops: boolean,
    { wanted, written }: { wanted(): boolean; written(): void },
  ): Steps<boolean> {
    const { damage, bytes: present } = this;
    const file = this.#name;
    const original = damage ? this.#lastGood.get() : present;
    const events: Notice[] = [];
    // Copied, not moved: a crash after a move would look like a file that the player deleted.
    if (damage && present) {
      const keptAs = yield* keepingBeside(this.#path, 'damaged', present);
      events.push({ kind: 'set-aside', file, keptAs, ...damage });
    }
    if (drops && original && wanted()) {
      const keptAs = yield* keepingBeside(this.#path, 'original', original);
      events.push({ kind: 'original-kept', file, keptAs });
    }
    if (!wanted()) return false;
    // A crash between the file and its copy must not look like a loss.
    if (this.#shrinks(bytes)) yield* this.#lastGood.set(bytes);
    if (!(yield* (this.#options.replace ?? replaceDurably)(this.#path, bytes, wanted)))
      return false;

    if (damage) this.#log(`${file} was damaged, and has been set aside`);
    this.status.events.push(...events);
    this.damage = undefined;
    this.bytes = bytes;
    written();
    yield* this.#lastGood.set(bytes);
    return true;
  }

  /** Replaces the file wholesale, which is neither a loss nor an edit. It throws on a fault. */
  overwrite(bytes: Buffer | null): void {
    if (this.#shrinks(bytes)) runNow(this.#lastGood.set(bytes));
    if (bytes) writeDurably(this.#path, bytes);
    else fs.rmSync(this.#path, { force: true });
    runNow(this.#lastGood.set(bytes));
    if (this.loss?.notice) this.loss.giveUp();
  }

  /** The path now leads into another folder. */
  forget(): void {
    this.bytes = this.damage = undefined;
    this.status = new FileStatus(this.#name);
    this.#lastGood.forget();
    this.#lossLoaded = false;
  }

  /** Only a shorter file can be taken for one that was cut. */
  #shrinks(bytes: Buffer | null): boolean {
    const copy = this.#lastGood.get();
    return copy !== null && (bytes?.length ?? 0) < copy.length;
  }

  #refuse(obstacle: Obstacle): 'refused' {
    Object.assign(this.status, { obstacle, problems: [], badValues: [], writeFault: undefined });
    this.damage = undefined;
    return 'refused';
  }

  #read(): Buffer | null | Obstacle {
    const file = this.#name;
    try {
      const bytes = readBytes(this.#path, this.#format.maxBytes);
      return bytes === 'too-large' ? { kind: 'too-large', file } : bytes;
    } catch (error) {
      if (this.status.obstacle?.kind !== 'unreadable') this.#log(`Could not read ${file}`, error);
      const cause = causeOf(error);
      return { kind: 'unreadable', file, cause: cause === 'read-only' ? 'denied' : cause };
    }
  }

  #adopt(bytes: Buffer | null): Found<State> | 'refused' {
    const reading: Reading<State> = bytes
      ? this.#format.read(bytes)
      : { state: this.#format.empty, problems: [], health: 'good' };
    const { health } = reading;
    if (health === 'too-large') {
      this.#refuse({ kind: health, file: this.#name });
      this.status.problems = reading.problems;
      return 'refused';
    }
    if (health === 'newer') this.#refuse({ kind: health, file: this.#name });
    const copy = health === 'doubtful' || health === 'damaged' ? this.goodCopy() : undefined;
    this.damage = copy || health === 'damaged' ? { restored: copy !== undefined } : undefined;
    const { state, problems } = copy ?? reading;
    this.status.problems = problems;
    this.status.badValues = this.#options.badValues?.(state) ?? [];
    return { state, before: health === 'good' ? this.#takeAsGood(bytes, state) : undefined };
  }

  /** Gives the state of the copy that it replaces, unless the file is what was left of that. */
  #takeAsGood(bytes: Buffer | null, state: State): State | undefined {
    const copy = this.#lastGood.get();
    if (sameBytes(copy, bytes)) {
      // This also keeps the copy in memory, in case the one on disk goes with the file.
      runNow(this.#lastGood.set(bytes));
      return undefined;
    }
    const how = howLost(copy, bytes);
    const before = this.goodCopy()?.state;
    if (how) this.loss?.note(how, before ?? this.#format.empty, state);
    else this.loss?.noteReturns(before ?? this.#format.empty, state);
    // The copy goes only once what it alone holds is safe.
    if (!how || this.loss?.store() !== false) runNow(this.#lastGood.set(bytes));
    return how ? undefined : before;
  }
}
