/** The halves of a child's double click are up to 250 ms apart, and the first is held for a while. */
const DOUBLE_CLICK_MS = 400;
/** How far the hand strays between the halves, in points. */
const MOUSE_REACH = 10;
const FINGER_REACH = 30;

/** Where a second press means something: it selects a word, or takes one more step. */
const REPEATABLE = 'input, .selectable, [data-repeats]';
const CONTROLS = `button, label, ${REPEATABLE}`;

type Press = Pick<PointerEvent, 'timeStamp' | 'clientX' | 'clientY' | 'pointerType'>;

/** Not by `detail`: the system's count misses taps, and clicks that stray by a few points. */
export function isSecondHalf(first: Press, second: Press): boolean {
  const reach = second.pointerType === 'mouse' ? MOUSE_REACH : FINGER_REACH;
  return (
    second.timeStamp - first.timeStamp < DOUBLE_CLICK_MS &&
    Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) <= reach
  );
}

function controlAt({ target }: Event): Element | null {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Keeps the second half of a double click or tap from whatever is under the pointer by then. */
export function ignoreDoubleClicks(): void {
  let first: { press: Press; control: Element | null } | undefined;
  let isIgnoring = false;

  function onPress(press: PointerEvent): void {
    const control = controlAt(press);
    // Two presses on scenery are steering.
    const mayRepeat = control === first?.control && (control?.matches(REPEATABLE) ?? true);
    isIgnoring = first !== undefined && !mayRepeat && isSecondHalf(first.press, press);
    if (isIgnoring) swallow(press);
    else first = { press, control };
  }

  const early = { capture: true, passive: false };
  window.addEventListener('pointerdown', onPress, early);
  window.addEventListener('mousedown', (event) => isIgnoring && swallow(event), early);
  // A click that a key or a pad makes has no pointer.
  window.addEventListener(
    'click',
    (event) => isIgnoring && event.pointerType !== '' && swallow(event),
    early,
  );
  // A slider follows a finger without any click.
  window.addEventListener(
    'touchstart',
    (event) => isIgnoring && event.target instanceof HTMLInputElement && swallow(event),
    early,
  );
  // Whoever presses a key between two clicks means both.
  window.addEventListener('keydown', ({ repeat }) => repeat || (first = undefined), early);
}
