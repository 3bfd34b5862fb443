import { signal } from '@preact/signals';
import type { Deed } from '../../core/evening';

/** The time that a parent set has come. A round in progress may still be finished. */
export const hasSunSet = signal(false);

const noted = new WeakSet<object>();

/** Adds to what each did tonight. */
export function noteDeeds(done: Deed | readonly Deed[]): void {
  if (noted.has(done)) return;
  noted.add(done);
  void window.arcade.noteDeeds([done].flat());
}
