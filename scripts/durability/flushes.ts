import fs from 'node:fs';

export interface FlushMeter {
  /** Flushes that held up the event loop, and those that did not. */
  blocking: number;
  background: number;
  stop(): void;
}

/** Counts this process's flushes, and makes each take `delayMs` longer, as a slow disk would. */
export function meterFlushes(delayMs = 0): FlushMeter {
  const { fsync, fsyncSync } = fs;
  const meter = {
    blocking: 0,
    background: 0,
    stop: () => void Object.assign(fs, { fsync, fsyncSync }),
  };
  Object.assign(fs, {
    fsyncSync(handle: number) {
      meter.blocking++;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, delayMs);
      fsyncSync(handle);
    },
    fsync(handle: number, done: fs.NoParamCallback) {
      meter.background++;
      setTimeout(() => fsync(handle, done), delayMs);
    },
  });
  return meter;
}
