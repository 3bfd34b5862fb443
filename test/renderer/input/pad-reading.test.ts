import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { PAD_CONTROLS } from '../../../core/pad-layout';
import { answer, askedIn, createPartFinder, NEW_LESSON } from '../../../renderer/input/pad-lesson';
import { createPadReader, partsOf } from '../../../renderer/input/pad-reading';

const STILL = { pressed: new Set(), direction: { x: 0, y: 0 } };
const pad = (axes, ...down) => ({
  id: 'Pad',
  mapping: 'standard' as const,
  axes,
  buttons: Array.from({ length: 17 }, (_, index) => ({ pressed: down.includes(index) })),
});

/** The last of several readings of one pad. */
function lastOf(pads, taught = []) {
  const read = createPadReader();
  return pads.map((each) => read(each, partsOf(each, taught))).at(-1);
}
const fromRest = (moved) => lastOf([pad([0, 0]), moved]);

describe('reading a gamepad', () => {
  it('bears a pad with no axes or buttons', () => {
    expect(lastOf([{ ...pad([]), buttons: [] }])).toEqual(STILL);
  });

  it('takes a worn stick for a still one', () => {
    const drift = fc.double({ min: -0.31, max: 0.31, noNaN: true });
    fc.assert(
      fc.property(drift, drift, (x, y) => void expect(fromRest(pad([x, y]))).toEqual(STILL)),
      { seed: 1 },
    );
  });

  it('hears nothing from a device that idles at the end of its axes', () => {
    expect(lastOf([pad([-1, -1]), pad([-0.98, -1])])).toEqual(STILL);
  });

  it('hears a stick that was held while it was plugged in, once it has been let go', () => {
    expect(lastOf([pad([1, 0]), pad([0.3, 0]), pad([1, 0])]).direction).toEqual({ x: 1, y: 0 });
  });

  it('is never faster than full tilt, even from a square gate', () => {
    const { x, y } = fromRest(pad([1, -1])).direction;
    expect(Math.hypot(x, y)).toBeCloseTo(1);
  });

  it('moves gently on a slight tilt, without turning a menu', () => {
    const { pressed, direction } = fromRest(pad([0.55, 0]));
    expect(direction.x).toBeCloseTo(0.25);
    expect(pressed.size).toBe(0);
  });

  it('lets the d-pad win over the stick', () => {
    expect(fromRest(pad([1, 0], 0, 12))).toEqual({
      pressed: new Set(['confirm', 'up']),
      direction: { x: 0, y: -1 },
    });
  });
});

describe('a pad without the standard layout', () => {
  /** A stick, a trigger that rests at -1, and a hat. */
  const odd = ({ x = 0, y = 0, trigger = -1, hat = 9 / 7 } = {}, ...down) => ({
    ...pad([x, y, trigger, hat], ...down),
    mapping: '' as const,
  });
  const button = (index) => odd({}, index);
  const HAT = [-1, 1 / 7, 5 / 7, -3 / 7].map((hat) => odd({ hat }));
  const STICK = [{ y: -1 }, { y: 1 }, { x: -1 }, { x: 1 }].map((tilt) => odd(tilt));

  function teach(presses) {
    const find = createPartFinder();
    const parts = [odd(), ...presses.flatMap((press) => [press, press, odd()])].map(find);
    return parts.filter(Boolean).reduce(answer, NEW_LESSON);
  }

  it('presses nothing by its buttons until it is taught', () => {
    expect(lastOf([odd(), button(0)], [{ id: 'Another', parts: teach(HAT).parts }])).toEqual(STILL);
  });

  it.each([
    ['a hat', HAT],
    ['a stick', STICK],
    ['buttons', [13, 14, 15, 16].map(button)],
  ])('does what it was taught, with %s for the ways', (_name, ways) => {
    const presses = [...ways, ...[2, 1, 9, 3, 0, 4, 5].map(button), odd({ trigger: 1 }), button(8)];
    const lesson = teach(presses);
    expect(askedIn(lesson)).toBeUndefined();
    const taught = [{ id: 'Pad', parts: lesson.parts }];
    expect(presses.map((press) => [...lastOf([odd(), press], taught).pressed])).toEqual(
      PAD_CONTROLS.map((control) => [control]),
    );
    expect(lastOf([odd()], taught)).toEqual(STILL);
  });

  it('runs diagonally by its hat, and keeps its stick', () => {
    const taught = [{ id: 'Pad', parts: teach(HAT).parts }];
    expect(lastOf([odd({ hat: 1 })], taught).direction).toEqual({ x: -1, y: -1 });
    expect(lastOf([odd(), odd({ x: 1 })], taught).direction).toEqual({ x: 1, y: 0 });
  });

  it('cannot have one button for two things', () => {
    const lesson = teach([...HAT, button(2), button(2)]);
    expect([askedIn(lesson), lesson.takenBy]).toEqual(['back', 'confirm']);
  });

  it('skips what it lacks by its Choose button', () => {
    const lesson = teach([...HAT, button(2), button(1), button(2)]);
    expect([askedIn(lesson), lesson.parts.pause]).toEqual(['undo', undefined]);
  });
});
