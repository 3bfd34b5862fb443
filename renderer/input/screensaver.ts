/** Well within the time for which one call holds the screensaver off. */
const EVERY_MS = 30_000;

let toldAt = -Infinity;

/** The system counts keys and the mouse as signs of life, but not a pad. */
export function putOffScreensaver(): void {
  if (performance.now() - toldAt < EVERY_MS) return;
  toldAt = performance.now();
  void window.arcade.keepAwake();
}
