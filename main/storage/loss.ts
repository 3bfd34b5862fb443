import fs from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import type { Notice } from '../../preload/payloads/notice';
import { decodeText } from '../formats/encoding';
import type { Format } from '../formats/format';
import { keepBeside, readBytes, writeDurably } from './disk';
import { copyPathOf } from './last-good';
import type { Log } from './log';

/** A state as the things that can go missing from it: players, rows, games. */
export interface Parts<State, Part = unknown> {
  split(state: State): ReadonlyMap<string, Part>;
  join(state: State, parts: ReadonlyMap<string, Part>): State;
  /** What the notice calls a part. One with no label is put back, but not listed. */
  label(part: Part): string | undefined;
  /** Joins a part that went with what has since been made of the `left` of it. */
  combine(lost: Part, now: Part, left: Part | undefined): Part;
}

const HOWS = ['deleted', 'emptied', 'cut-short'] as const;
type How = (typeof HOWS)[number];

export const LOSS_SUFFIX = '.went';
const NAMES_SHOWN = 5;

const storedSchema = v.object({ how: v.picklist(HOWS), lost: v.string(), left: v.string() });

/** An editor may change the line ends and the encoding as it saves. */
const inkOf = (bytes: Buffer): string => decodeText(bytes).text.replace(/\s+/g, '');

/** Whether `after` is what deleting, emptying or cutting short would make of `before`. */
export function howLost(before: Buffer | null, after: Buffer | null): How | undefined {
  if (!before) return undefined;
  if (!after) return 'deleted';
  if (before.equals(after)) return undefined;
  const [was, is] = [inkOf(before), inkOf(after)];
  if (is.length >= was.length) return undefined;
  if (is === '') return 'emptied';
  // A cut through a letter leaves a last line that decodes to something else.
  const cut = was.startsWith(is) || before.subarray(0, after.length).equals(after);
  return cut ? 'cut-short' : undefined;
}

interface Went {
  how: How;
  lost: ReadonlyMap<string, unknown>;
  /** What a cut left of the lost parts. */
  left: ReadonlyMap<string, unknown>;
}

/** What went from one file, kept in `last-good/NAME.went` until it is back or given up. */
export class Loss<State> {
  readonly #file: string;
  readonly #path: string;
  readonly #format: Format<State>;
  readonly #parts: Parts<State>;
  readonly #log: Log;
  #went?: Went;

  constructor(file: string, format: Format<State>, parts: Parts<State>, log: Log) {
    this.#file = file;
    this.#path = copyPathOf(file) + LOSS_SUFFIX;
    this.#format = format;
    this.#parts = parts;
    this.#log = log;
  }

  get notice(): Notice | undefined {
    if (!this.#went) return undefined;
    const { how, lost } = this.#went;
    const labels = [...lost.values()].flatMap((part) => this.#parts.label(part) ?? []);
    const names = [...new Set(labels)].slice(0, NAMES_SHOWN);
    return { kind: 'went', file: path.basename(this.#file), how, names, total: labels.length };
  }

  load(): void {
    try {
      // Two states, in base64.
      const bytes = readBytes(this.#path, 3 * this.#format.maxBytes);
      if (!Buffer.isBuffer(bytes)) return;
      const { how, lost, left } = v.parse(storedSchema, JSON.parse(bytes.toString()));
      const partsIn = (text: string): Went['lost'] =>
        this.#parts.split(this.#format.read(Buffer.from(text, 'base64')).state);
      this.#went = { how, lost: partsIn(lost), left: partsIn(left) };
    } catch (error) {
      this.#log(`Could not read ${path.basename(this.#path)}`, error);
    }
  }

  /** Adds to what went earlier, in memory only. */
  note(how: How, before: State, after: State): void {
    const remaining = this.#parts.split(after);
    const lost = [...this.#parts.split(this.#restoredTo(before))].filter(
      ([key, part]) => !isDeepStrictEqual(part, remaining.get(key)),
    );
    if (lost.length > 0) this.#went = { how, lost: new Map(lost), left: remaining };
  }

  /** Parts that an edit or an import has brought in are no longer missing. */
  noteReturns(before: State, after: State): void {
    if (!this.#went) return;
    const [was, is] = [this.#parts.split(before), this.#parts.split(after)];
    const all = [...this.#went.lost];
    const lost = new Map(
      all.filter(([key]) => !is.has(key) || isDeepStrictEqual(is.get(key), was.get(key))),
    );
    if (lost.size === all.length) return;
    if (all.some(([key, part]) => !lost.has(key) && !isDeepStrictEqual(part, is.get(key)))) {
      this.#archive();
    }
    this.#went = lost.size > 0 ? { ...this.#went, lost } : undefined;
    this.store();
  }

  /** Gives the change that puts it all back, and forgets it. `store` makes that last. */
  take(): ((state: State) => State) | undefined {
    const went = this.#went;
    this.#went = undefined;
    return went && ((state) => this.#restoredTo(state, went));
  }

  giveUp(): void {
    this.#archive();
    this.take();
    this.store();
  }

  /** Tells whether the disk now says what memory does. */
  store(): boolean {
    return this.#attempt(() => {
      if (!this.#went) return fs.rmSync(this.#path, { force: true });
      const { how, lost, left } = this.#went;
      const [lostText, leftText] = [lost, left].map((p) => this.#bytesOf(p).toString('base64'));
      writeDurably(
        this.#path,
        Buffer.from(JSON.stringify({ how, lost: lostText, left: leftText })),
      );
    });
  }

  /** What is no longer offered can still be found by hand. */
  #archive(): void {
    const lost = this.#went?.lost;
    if (lost) this.#attempt(() => keepBeside(copyPathOf(this.#file), 'went', this.#bytesOf(lost)));
  }

  #attempt(action: () => unknown): boolean {
    try {
      action();
      return true;
    } catch (error) {
      this.#log(`Could not keep what went from ${path.basename(this.#file)}`, error);
      return false;
    }
  }

  #bytesOf(parts: Went['lost']): Buffer {
    return Buffer.from(this.#format.write(this.#parts.join(this.#format.empty, parts)));
  }

  #restoredTo(state: State, went = this.#went): State {
    if (!went) return state;
    const parts = new Map(this.#parts.split(state));
    for (const [key, lost] of went.lost) {
      const [now, left] = [parts.get(key), went.left.get(key)];
      const untouched = now === undefined || isDeepStrictEqual(now, left);
      parts.set(key, untouched ? lost : this.#parts.combine(lost, now, left));
    }
    return this.#parts.join(state, parts);
  }
}
