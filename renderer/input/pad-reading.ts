import type { Action } from './actions';

export interface Vector {
  x: number;
  y: number;
}

export interface PadReading {
  pressed: Set<Action>;
  direction: Vector;
}

type Pad = Pick<Gamepad, 'connected' | 'axes'> & { buttons: readonly { pressed: boolean }[] };

/** A worn stick rests up to about here. */
const DEAD_ZONE = 0.25;
const FULL_TILT = 0.85;
/** A stick counts as a press in menus only when it is pushed on purpose. */
const MENU_TILT = 0.6;

/** By index in the standard mapping: A, B, X, Y, bumpers, right trigger, View, Menu, the d-pad. */
const BUTTONS = new Map<number, Action>([
  [0, 'confirm'],
  [1, 'back'],
  [2, 'undo'],
  [3, 'hint'],
  [4, 'previous'],
  [5, 'next'],
  [7, 'redo'],
  [8, 'help'],
  [9, 'pause'],
  [12, 'up'],
  [13, 'down'],
  [14, 'left'],
  [15, 'right'],
]);

function stickAction({ x, y }: Vector): Action {
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? 'left' : 'right';
  return y < 0 ? 'up' : 'down';
}

/** All pads as one. The browser's list has empty slots, and keeps unplugged pads for a while. */
export function readPads(pads: readonly (Pad | null)[]): PadReading {
  const pressed = new Set<Action>();
  let stick = { x: 0, y: 0 };
  for (const pad of pads) {
    if (!pad?.connected) continue;
    for (const [index, action] of BUTTONS) if (pad.buttons[index]?.pressed) pressed.add(action);
    const [x = 0, y = 0] = pad.axes;
    if (Math.hypot(x, y) > Math.hypot(stick.x, stick.y)) stick = { x, y };
  }

  const axis = (less: Action, more: Action): number => +pressed.has(more) - +pressed.has(less);
  const dpad = { x: axis('left', 'right'), y: axis('up', 'down') };
  const tilt = Math.hypot(stick.x, stick.y);
  if (dpad.x !== 0 || dpad.y !== 0 || tilt <= DEAD_ZONE) return { pressed, direction: dpad };

  if (tilt >= MENU_TILT) pressed.add(stickAction(stick));
  const strength = Math.min(1, (tilt - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE));
  return { pressed, direction: { x: (stick.x / tilt) * strength, y: (stick.y / tilt) * strength } };
}
