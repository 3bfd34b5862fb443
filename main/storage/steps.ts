/** One wait for the disk, which can block its caller or let the event loop run. */
export interface Wait {
  now(): void;
  later(): Promise<unknown>;
}

/** Work that is written once and run either way. All between two waits happens in one turn. */
export type Steps<Value = void> = Generator<Wait, Value, void>;

export function runNow<Value>(steps: Steps<Value>): Value {
  let step = steps.next();
  while (!step.done) {
    try {
      step.value.now();
    } catch (error) {
      step = steps.throw(error);
      continue;
    }
    step = steps.next();
  }
  return step.value;
}

/** Once `signal` is aborted, only the `finally` blocks of the steps still run. */
export async function runLater(steps: Steps, signal: AbortSignal): Promise<void> {
  let step = steps.next();
  while (!step.done) {
    const [outcome] = await Promise.allSettled([step.value.later()]);
    if (signal.aborted) step = steps.return();
    else step = outcome.status === 'rejected' ? steps.throw(outcome.reason) : steps.next();
  }
}

export const pause = (ms: number): Wait => ({
  now: () => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms),
  later: () => new Promise((resolve) => setTimeout(resolve, ms)),
});
