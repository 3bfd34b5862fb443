import type { VNode } from 'preact';
import { frontmost } from '../input/focus';

/** Old lines are kept for a while, so that a quick second one does not cut off the first. */
const LINES_KEPT = 3;

/** A dialog hides the page from a screen reader, so the page and each dialog have one of these. */
export function Announcer(): VNode {
  return <div class="announcer visually-hidden" role="log" aria-live="polite" />;
}

/** Has a screen reader say something that the picture shows. */
export function announce(text: string): void {
  const region = frontmost().querySelector(':scope > .announcer');
  if (!region) return;
  region.append(Object.assign(document.createElement('p'), { textContent: text }));
  if (region.childElementCount > LINES_KEPT) region.firstElementChild?.remove();
}
