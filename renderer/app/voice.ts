import { computed, effect } from '@preact/signals';
import { isVoiceWanted, sayAsWritten } from '../audio/voice';
import { settings, system } from '../settings';
import { isGuided } from './party/party';

const CARD = '.button.card';

/** A card's name is its label, or else its heading. */
function nameAloud(card: Element | null | undefined): void {
  const name = card?.ariaLabel ?? card?.querySelector('b')?.textContent;
  if (name) sayAsWritten(name);
}

/**
 * Names a card that the player moves to. One that a new screen focuses, or lays under a resting
 * pointer, stays unnamed: the screen's own line is being said.
 */
function nameCards(): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  let pointedAt: Element | undefined;
  const onMove = ({ target }: PointerEvent): void => {
    if (!(target instanceof Element)) return;
    const card = target.closest(CARD);
    if (pointedAt?.isConnected && card !== pointedAt.closest(CARD)) nameAloud(card);
    pointedAt = target;
  };
  const onFocus = ({ target, relatedTarget }: FocusEvent): void => {
    if (!(target instanceof Element) || !relatedTarget || target.matches(':active')) return;
    nameAloud(target.closest(CARD));
  };
  document.addEventListener('pointermove', onMove, { signal, passive: true });
  document.addEventListener('focusin', onFocus, { signal });
  return () => listening.abort();
}

/** Left open, the switch follows the party. */
export const isVoiceOn = computed(() => settings.value.voice ?? isGuided.value);

export function followVoice(): void {
  effect(() => void (isVoiceWanted.value = isVoiceOn.value && !system.screenReader.value));
  effect(() => (isVoiceWanted.value ? nameCards() : undefined));
}
