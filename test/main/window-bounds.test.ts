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
    expect(openingBounds(undefined, [LAPTOP])).toEqual({ width: 1100, height: 668 });
  });

  it('are where the window was, also on a second monitor', () => {
    const last = { x: 2000, y: 40, width: 2200, height: 1200 };
    expect(openingBounds(last, [DESK, SECOND])).toEqual(last);
  });

  it('come back into view when that monitor has gone', () => {
    const last = { x: 2000, y: 40, width: 2200, height: 1200 };
    expect(openingBounds(last, [DESK])).toEqual({ width: 1920, height: 980 });
  });

  it('are never smaller than 800 by 600', () => {
    expect(openingBounds({ width: 5, height: -1 }, [DESK])).toEqual({ width: 800, height: 600 });
  });
});
