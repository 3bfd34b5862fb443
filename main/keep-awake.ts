import { powerSaveBlocker } from 'electron';

const AWAKE_MS = 2 * 60_000;

let release: NodeJS.Timeout | undefined;

/** Holds the screensaver off until two minutes after the last call. */
export function keepAwake(): undefined {
  if (release) return void release.refresh();
  const blocker = powerSaveBlocker.start('prevent-display-sleep');
  release = setTimeout(() => {
    release = undefined;
    powerSaveBlocker.stop(blocker);
  }, AWAKE_MS).unref();
}
