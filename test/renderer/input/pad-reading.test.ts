import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readPads } from '../../../renderer/input/pad-reading';

const STILL = { pressed: new Set(), direction: { x: 0, y: 0 } };
const pad = (axes, ...down) => ({
  connected: true,
  axes,
  buttons: Array.from({ length: 17 }, (_, index) => ({ pressed: down.includes(index) })),
});

describe('reading gamepads', () => {
  it('passes over empty slots, unplugged pads, and pads with no axes or buttons', () => {
    const unplugged = { ...pad([1, 0], 0), connected: false };
    expect(readPads([null, unplugged, { connected: true, axes: [], buttons: [] }])).toEqual(STILL);
  });

  it('takes a drifting stick for a still one', () => {
    const drift = fc.double({ min: -0.17, max: 0.17, noNaN: true });
    fc.assert(
      fc.property(drift, drift, (x, y) => void expect(readPads([pad([x, y])])).toEqual(STILL)),
    );
  });

  it('is never faster than full tilt, even from a square gate', () => {
    const { x, y } = readPads([pad([1, -1])]).direction;
    expect(Math.hypot(x, y)).toBeCloseTo(1);
  });

  it('moves gently on a slight tilt, without turning a menu', () => {
    const { pressed, direction } = readPads([pad([0.4, 0])]);
    expect(direction.x).toBeCloseTo(0.25);
    expect(pressed.size).toBe(0);
  });

  it('joins two pads, and lets the d-pad win over a stick', () => {
    expect(readPads([pad([1, 0], 0), pad([0, 0], 12)])).toEqual({
      pressed: new Set(['confirm', 'up']),
      direction: { x: 0, y: -1 },
    });
  });
});
