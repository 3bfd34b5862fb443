import { createTapFinder } from './taps';

/**
 * The browser makes no click of a tap while another finger is on the screen, which with several
 * people is much of the time. This makes those clicks.
 */
export function clickAmongFingers(): void {
  const fingers = new Map<number, { button: HTMLElement | null; hadCompany: boolean }>();
  const taps = createTapFinder();

  function onLift(event: PointerEvent): void {
    const finger = fingers.get(event.pointerId);
    fingers.delete(event.pointerId);
    const isTap = taps.lift(event) && event.type === 'pointerup';
    if (isTap && finger?.hadCompany) finger.button?.click();
  }

  window.addEventListener('pointerdown', (event) => {
    if (event.pointerType !== 'touch') return;
    const button = event.target instanceof Element ? event.target.closest('button') : null;
    for (const finger of fingers.values()) finger.hadCompany = true;
    fingers.set(event.pointerId, { button, hadCompany: !event.isPrimary });
    taps.press(event);
  });
  window.addEventListener('pointermove', taps.move);
  window.addEventListener('pointerup', onLift);
  window.addEventListener('pointercancel', onLift);
}
