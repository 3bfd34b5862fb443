import type { Direction } from '../../core/settings';
import { play } from '../audio/speaker';
import { nearest } from './nearest';

const CONTROLS = ':is(button, input, [tabindex]):not(:disabled, [tabindex="-1"])';
/** How much of a scrolling area one press moves. */
const ARROW_STEP = 0.4;
const PAGE_STEP = 0.9;

/** The newest dialog, or else the page: the only part that can hold the focus. */
export function frontmost(): HTMLElement {
  const order = (dialog: HTMLElement): number => Number(dialog.dataset.order);
  const dialogs = [...document.querySelectorAll<HTMLElement>('dialog[open]')];
  return dialogs.sort((a, b) => order(b) - order(a))[0] ?? document.body;
}

function controlsIn(area: Element): HTMLElement[] {
  return [...area.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) =>
      control.checkVisibility({ visibilityProperty: true }) && !control.closest('[inert]'),
  );
}

/** Focuses the control marked as the main one, or else the first. */
export function focusMain(area: Element = frontmost()): void {
  const controls = controlsIn(area);
  const main = controls.findLast((control) => control.hasAttribute('data-main'));
  (main ?? controls.find((control) => !control.closest('header')) ?? controls[0])?.focus();
}

function focused(): HTMLElement | undefined {
  const { activeElement } = document;
  const isControl = activeElement instanceof HTMLElement && !activeElement.matches('body, dialog');
  return isControl ? activeElement : undefined;
}

/** If the focus is nowhere, gives it to `earlier`, or to the main control if that has gone. */
export function restoreFocus(earlier: Element | null): void {
  if (!focused() && earlier instanceof HTMLElement) earlier.focus();
  // A dialog that closed at the same moment may yet have a better place for it.
  queueMicrotask(() => focused() ?? focusMain());
}

function slide(slider: HTMLInputElement, way: Direction): void {
  if (way === 'left') slider.stepDown();
  else slider.stepUp();
  slider.dispatchEvent(new Event('input', { bubbles: true }));
}

function scroll(area: Element, way: Direction, step: number): boolean {
  const before = area.scrollTop;
  area.scrollTop += area.clientHeight * step * (way === 'up' ? -1 : 1);
  return area.scrollTop !== before;
}

/** Page Up, Page Down and the bumpers scroll, unless a screen has a use for them. */
export function scrollFocused(way: 'up' | 'down'): void {
  const area = focused()?.closest('.scroll');
  if (area) scroll(area, way, PAGE_STEP);
}

/** What an arrow, the d-pad or the stick does unless a screen has a use for it. */
export function moveFocus(way: Direction): void {
  const current = focused();
  if (!current) return focusMain();
  const isVertical = way === 'up' || way === 'down';
  if (!isVertical && current instanceof HTMLInputElement && current.type === 'range') {
    return slide(current, way);
  }
  if (isVertical && current.matches('.scroll') && scroll(current, way, ARROW_STEP)) return;

  const boxOf = (element: Element): DOMRect => element.getBoundingClientRect();
  // Controls that are scrolled out of sight come before those that merely lie over them.
  const list = current.parentElement?.closest('.scroll');
  for (const area of list ? [list, frontmost()] : [frontmost()]) {
    const others = controlsIn(area).filter((other) => area === list || !list?.contains(other));
    const next = others[nearest(boxOf(current), others.map(boxOf), way)];
    if (!next) continue;
    next.focus();
    return play('focus');
  }
}

export function pressFocused(): void {
  const current = focused();
  if (!current) focusMain();
  else if (current instanceof HTMLInputElement && current.form) current.form.requestSubmit();
  else current.click();
}
