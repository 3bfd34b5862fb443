import type { WindowBounds } from './services/settings';

interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const SMALLEST = { width: 800, height: 600 };
const USUAL = { width: 1100, height: 760 };
/** Room for the title bar and the menu, which the window's content does not include. */
const FRAME_HEIGHT = 60;

function contains(screen: Area, x: number, y: number): boolean {
  return (
    x >= screen.x && x < screen.x + screen.width && y >= screen.y && y < screen.y + screen.height
  );
}

/**
 * Where to open the window, given where it was and the screens there are now, the main one first.
 * With no `x` and `y` it is centred.
 */
export function openingBounds(
  last: WindowBounds | undefined,
  screens: readonly Area[],
): WindowBounds {
  const { x = NaN, y = NaN, width, height }: WindowBounds = last ?? USUAL;
  // The middle of the title bar must be within reach.
  const home = screens.find((screen) => contains(screen, x + width / 2, y + 1));
  const room = home ?? screens[0] ?? USUAL;
  const size = {
    width: Math.max(SMALLEST.width, Math.min(width, room.width)),
    height: Math.max(SMALLEST.height, Math.min(height, room.height - (home ? 0 : FRAME_HEIGHT))),
  };
  return home ? { ...size, x, y } : size;
}
