import { computed, effect, signal } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import { settings } from '../settings';
import { command } from './output';
import { presence } from './presence';
import type { Layers } from './score/tune';
import type { TuneName } from './tunes';

const FADE_SECONDS = { idle: 3, away: 0.1, here: 0.4 };

interface Wish {
  /** Of all wishes, the highest is granted. */
  rank: number;
  tune: TuneName | undefined;
  layers: Layers;
}

const wishes = signal<readonly Wish[]>([]);
let ranks = 0;

const granted = computed(() => {
  const { muted, musicVolume } = settings.value;
  if (muted || musicVolume === 0 || presence.value !== 'here') return undefined;
  return wishes.value.toSorted((a, b) => a.rank - b.rank).at(-1);
});

effect(() => {
  const { tune, layers = {} } = granted.value ?? {};
  if (tune) command({ kind: 'tune', tune, layers });
  else command({ kind: 'fade', seconds: FADE_SECONDS[presence.peek()] });
});

/**
 * Plays a tune, or with `undefined` none, while the component is shown. Of several components the
 * one that came last, or the innermost, is heard.
 */
export function useMusic(tune: TuneName | undefined, { hurry, combo }: Layers = {}): void {
  const [rank] = useState(() => ++ranks);
  useLayoutEffect(() => {
    const wish = { rank, tune, layers: { hurry, combo } };
    wishes.value = [...wishes.peek(), wish];
    // A moment later, when its successor is there, so that no other tune slips in between.
    return () =>
      queueMicrotask(() => (wishes.value = wishes.peek().filter((other) => other !== wish)));
  }, [rank, tune, hurry, combo]);
}
