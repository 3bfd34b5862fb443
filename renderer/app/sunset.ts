import { batch, effect, signal } from '@preact/signals';
import type { Deed, Evening } from '../../core/evening';
import { screen } from './navigation';

/** A timer stands still while the computer sleeps, so the clock is read at least this often. */
const GLANCE_MS = 10_000;

/** The time that a parent has set, in milliseconds since 1970. */
export const sunsetTime = signal<number | null>(null);
/** That time has come. A round in progress may still be finished. */
export const hasSunSet = signal(false);
/** The last round is over, and the app shows what each did tonight. */
export const isNight = signal(false);

let timer: number | undefined;

function follow(evening: Evening): void {
  clearTimeout(timer);
  const now = Date.now();
  const sunset = now < evening.until ? evening.sunset : null;
  const isDue = sunset !== null && now >= sunset;
  batch(() => {
    sunsetTime.value = sunset;
    hasSunSet.value = isDue;
    if (!isDue) isNight.value = false;
  });
  if (sunset === null) return;
  timer = window.setTimeout(follow, isDue ? GLANCE_MS : Math.min(GLANCE_MS, sunset - now), evening);
}

/** Nobody is in the middle of a round. Tells whether night has fallen. */
export function endDayIfDue(): boolean {
  if (!hasSunSet.peek()) return false;
  batch(() => {
    isNight.value = true;
    screen.value = 'hub';
  });
  return true;
}

export function followSunset(): void {
  effect(() => {
    if (hasSunSet.value && (screen.value === 'hub' || isNight.value)) endDayIfDue();
  });
}

export async function refreshSunset(): Promise<void> {
  follow(await window.arcade.evening());
}

/** That many minutes from now. `null` calls it off. */
export async function setSunset(minutes: number | null): Promise<void> {
  follow(await window.arcade.setSunset(minutes));
}

const noted = new WeakSet<object>();

/** Adds to what each did tonight. */
export function noteDeeds(done: Deed | readonly Deed[]): void {
  if (noted.has(done)) return;
  noted.add(done);
  void window.arcade.noteDeeds([done].flat());
}
