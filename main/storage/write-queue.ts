import type { FaultCause } from '../../preload/payloads/notice';
import { flushFolder } from './disk';
import { runLater, runNow, type Steps } from './steps';

/** `stale`: the file was edited meanwhile, so its changes must be made again. */
export type Outcome = 'written' | 'failed' | 'stale';

export interface Queued {
  /** Files whose changes must be safe before this one's are written. */
  readonly after: readonly Queued[];
  /** It is written, and flushed, before all the others. */
  readonly leads: boolean;
  readonly writeFault: FaultCause | undefined;
  /** Fixes what is to be written, if there is anything. */
  prepare(): (() => Steps<Outcome>) | undefined;
}

interface QueueHost {
  folder: string;
  /** The files with something to write, in the order in which they were changed. */
  waiting(): Queued[];
  /** A pass in the background has ended. */
  passed(): void;
}

/**
 * Writes a folder's files, one pass at a time. A pass takes every waiting file as it stands at
 * one moment, and flushes the folder once for each stage, not for each file.
 */
export class WriteQueue {
  readonly #host: QueueHost;
  #running?: AbortController;
  #wanted = false;
  #folderUnflushed = false;
  /** Those who wait for the running pass, and for the one after it. */
  #thisPass: (() => void)[] = [];
  #nextPass: (() => void)[] = [];

  constructor(host: QueueHost) {
    this.#host = host;
  }

  /** Writes after this turn, without holding up the event loop. */
  soon(): void {
    if (this.#wanted) return;
    this.#wanted = true;
    queueMicrotask(() => this.#start());
  }

  /** Writes before it returns. A pass in the background is dropped, and its work done here. */
  now(files?: Queued[]): void {
    const interrupted = this.#running;
    interrupted?.abort();
    this.#running = undefined;
    runNow(this.#pass(() => (interrupted ? undefined : files) ?? this.#host.waiting()));
    for (const resolve of this.#thisPass.splice(0)) resolve();
    if (interrupted) queueMicrotask(() => this.#passed());
  }

  /** Resolves when every change made so far has been written, or has failed and has a notice. */
  settled(): Promise<void> {
    const waiters = this.#wanted ? this.#nextPass : this.#running && this.#thisPass;
    return new Promise((resolve) => (waiters ? waiters.push(resolve) : resolve()));
  }

  #start(): void {
    if (this.#running || !this.#wanted) return;
    const running = (this.#running = new AbortController());
    this.#wanted = false;
    this.#thisPass = this.#nextPass.splice(0);
    const pass = this.#pass(() => this.#host.waiting());
    void runLater(pass, running.signal).finally(() => {
      if (running.signal.aborted) return;
      this.#running = undefined;
      for (const resolve of this.#thisPass.splice(0)) resolve();
      this.#passed();
    });
  }

  #passed(): void {
    this.#host.passed();
    this.#start();
  }

  *#pass(files: () => Queued[]): Steps {
    do yield* this.#flushFolder();
    while (!(yield* this.#write(files())));
  }

  /** Gives `false` if it must start again. */
  *#write(files: Queued[]): Steps<boolean> {
    const writes = new Map(files.map((file) => [file, file.prepare()]));
    const stageOf = (file: Queued): number =>
      file.leads
        ? 0
        : 1 + Math.max(0, ...file.after.filter((other) => writes.get(other)).map(stageOf));
    const staged = files.map((file) => ({ stage: stageOf(file), write: writes.get(file) }));
    for (let stage = 0; staged.some((entry) => entry.stage >= stage); stage++) {
      for (const entry of staged) {
        if (entry.stage !== stage || !entry.write) continue;
        // Set first: an interrupted write may already have replaced its file.
        const earlier = this.#folderUnflushed;
        this.#folderUnflushed = true;
        const outcome = yield* entry.write();
        this.#folderUnflushed = earlier || outcome === 'written';
        if (outcome === 'stale') return false;
      }
      yield* this.#flushFolder();
    }
    return true;
  }

  *#flushFolder(): Steps {
    if (this.#folderUnflushed) yield* flushFolder(this.#host.folder);
    this.#folderUnflushed = false;
  }
}
