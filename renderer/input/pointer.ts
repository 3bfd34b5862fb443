import { device } from './actions';
import type { Vector } from './pad-reading';

let held: (Vector & { id: number }) | undefined;

function hold({ clientX, clientY, pointerId }: PointerEvent): void {
  held = { x: clientX, y: clientY, id: pointerId };
}

/** Where a finger or the mouse is held down, from 0 to 1 across `area`; beyond that outside it. */
export function heldPointer(area: Element): Vector | undefined {
  if (!held) return undefined;
  const { left, top, width, height } = area.getBoundingClientRect();
  return { x: (held.x - left) / width, y: (held.y - top) / height };
}

export function releasePointer(): void {
  held = undefined;
}

export function listenToPointer(): void {
  window.addEventListener('pointerdown', (event) => {
    device.value = 'pointer';
    const isOnControl = event.target instanceof Element && event.target.closest('button, dialog');
    if (event.button === 0 && !isOnControl) hold(event);
  });
  window.addEventListener('pointermove', (event) => {
    if (event.pointerId === held?.id) hold(event);
  });
  for (const name of ['pointerup', 'pointercancel'] as const) {
    window.addEventListener(name, (event) => {
      if (event.pointerId === held?.id) releasePointer();
    });
  }
  // A click on scenery would otherwise leave the focus nowhere.
  window.addEventListener('mousedown', (event) => {
    const isOnControl =
      event.target instanceof Element && event.target.closest('button, input, label, .selectable');
    if (!isOnControl) event.preventDefault();
  });
}
