import { describe, expect, it } from 'vitest';
import { openingBounds } from '../../main/window-bounds';

const DESK = { x: 0, y: 0, width: 1920, height: 1040 };
const SECOND = { x: 1920, y: 0, width: 2560, height: 1400 };
const LAPTOP = { x: 0, y: 0, width: 1366, height: 728 };

describe("the window's opening bounds", () => {
  it('are the usual size, centred, on a first launch', () => {
    expect(openingBounds(undefined, [DESK])).toEqual({ width: 1100, height: 760 });
  });

  it('leave room for the frame on a small screen', () => {
    expect(openingBounds(undefined, [LAPTOP])).toEqual({ width: 1100, height: 658 });
  });

  it('are where the window was, also on a second monitor', () => {
    const last = { x: 2000, y: 40, width: 2200, height: 1200 };
    expect(openingBounds(last, [DESK, SECOND])).toEqual(last);
  });

  it('come back into view when that monitor has gone', () => {
    const last = { x: 2000, y: 40, width: 2200, height: 1200 };
    expect(openingBounds(last, [DESK])).toEqual({ width: 1900, height: 970 });
  });

  it('are never too small to play in', () => {
    expect(openingBounds({ width: 5, height: -1 }, [DESK])).toEqual({ width: 780, height: 410 });
  });

  it.each([
    ['the smallest work area', 800, 480],
    ['1920 × 1080 at 200%', 960, 492],
    ['1366 × 768 at 125%', 1092, 566],
    ['1024 × 600', 1024, 552],
  ])('fit %s with the frame, whatever was remembered', (_name, width, height) => {
    for (const last of [undefined, { x: 60, y: 90, width: 800, height: 600 }]) {
      const { x = 0, y = 0, ...size } = openingBounds(last, [{ x: 0, y: 0, width, height }]);
      expect(x + size.width + 20).toBeLessThanOrEqual(width);
      expect(y + size.height + 70).toBeLessThanOrEqual(height);
    }
  });
});
