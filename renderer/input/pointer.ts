import { source } from './actions';
import type { Vector } from './pad-reading';
import { createSteeringHand } from './steering-hand';

const hand = createSteeringHand();

/** Where a finger or the mouse is held down, from 0 to 1 across `area`; beyond that outside it. */
export function heldPointer(area: Element): Vector | undefined {
  const held = hand.place();
  if (!held) return undefined;
  const { left, top, width, height } = area.getBoundingClientRect();
  return { x: (held.x - left) / width, y: (held.y - top) / height };
}

export const releasePointer = hand.liftAll;

export function listenToPointer(): void {
  window.addEventListener('pointerdown', (event) => {
    source.value = { device: 'pointer', type: event.pointerType, id: event.pointerId };
    const isOnControl = event.target instanceof Element && event.target.closest('button, dialog');
    if (event.button === 0 && !isOnControl) hand.press(event);
  });
  window.addEventListener('pointermove', hand.move);
  window.addEventListener('pointerup', hand.lift);
  window.addEventListener('pointercancel', hand.lift);
  // A click on scenery would otherwise leave the focus nowhere.
  window.addEventListener('mousedown', (event) => {
    const isOnControl =
      event.target instanceof Element && event.target.closest('button, input, label, .selectable');
    if (!isOnControl) event.preventDefault();
  });
}
