import { signal } from '@preact/signals';

const IDLE_AFTER_MS = 60_000;

/** Whether anyone is there to hear the music. */
export const presence = signal<'here' | 'idle' | 'away'>('away');

let lastInput = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

function checkForIdleness(): void {
  const leftMs = lastInput + IDLE_AFTER_MS - performance.now();
  timer = leftMs > 0 ? setTimeout(checkForIdleness, leftMs) : undefined;
  if (leftMs <= 0 && presence.peek() === 'here') presence.value = 'idle';
}

/** A key, pointer or pad was used, or the window came back. Cheap enough for every event. */
export function noticeInput(): void {
  lastInput = performance.now();
  timer ??= setTimeout(checkForIdleness, IDLE_AFTER_MS);
  presence.value = 'here';
}

export function noticeAway(): void {
  presence.value = 'away';
}
