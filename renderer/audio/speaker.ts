import { settings } from '../settings';
import type { EffectName } from './effects';
import { command } from './output';

interface Playing {
  /** Notes up a pentatonic scale, for one of a series such as crops or stars. It starts over at 8. */
  step?: number;
  /** Seconds to wait. */
  after?: number;
}

export function play(effect: EffectName, playing: Playing = {}): void {
  const { muted, volume } = settings.peek();
  if (muted || volume === 0 || document.hidden) return;
  command({ kind: 'effect', effect, ...playing });
}

/** Cuts off the effects that are sounding or waiting. The music goes on. */
export function silence(): void {
  command({ kind: 'silence' });
}
