import {
  LONGEST_PAD_ID,
  PAD_CONTROLS,
  type PadControl,
  type PadLayout,
  type PadParts,
} from '../../core/pad-layout';
import type { Action } from './actions';
import { isPressed, PRESSING_TILT, type Pad } from './pad-parts';

export interface Vector {
  x: number;
  y: number;
}

export interface PadReading {
  pressed: Set<Action>;
  direction: Vector;
}

/** A worn stick rests up to 0.3 from the middle, and may do so on both axes. */
const DEAD_ZONE = 0.45;
const FULL_TILT = 0.85;

/** By index in the standard mapping: A, B, X, Y, bumpers, right trigger, View, Menu, the d-pad. */
const STANDARD_BUTTONS: Record<PadControl, number> = {
  confirm: 0,
  back: 1,
  undo: 2,
  hint: 3,
  previous: 4,
  next: 5,
  redo: 7,
  help: 8,
  pause: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};
const STANDARD: PadParts = Object.fromEntries(
  PAD_CONTROLS.map((control) => [control, { kind: 'button', index: STANDARD_BUTTONS[control] }]),
);

export const modelOf = (pad: Pad): string => pad.id.slice(0, LONGEST_PAD_ID);

/** The browser could not tell which of this pad's buttons is which. */
export const needsLayout = (pad: Pad): boolean => pad.mapping === '';

/** Where a pad's controls are, unless that has yet to be taught. */
export function partsOf(pad: Pad, taught: readonly PadLayout[]): PadParts | undefined {
  return needsLayout(pad) ? taught.find(({ id }) => id === modelOf(pad))?.parts : STANDARD;
}

function stickAction({ x, y }: Vector): Action {
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? 'left' : 'right';
  return y < 0 ? 'up' : 'down';
}

/** The first two axes are the stick on nearly every pad, unless they were taught as something. */
function stickOf(pad: Pad, parts: PadParts): Vector {
  const [x = 0, y = 0] = pad.axes;
  const isTaken = Object.values(parts).some(({ kind, index }) => kind !== 'button' && index < 2);
  return isTaken ? { x: 0, y: 0 } : { x, y };
}

/** Reads one pad, time after time. With no `parts`, only its stick is read. */
export function createPadReader(): (pad: Pad, parts?: PadParts) => PadReading {
  // Pedals, throttles and some mice pass for pads, and rest at an end of their axes for good.
  let hasCentred = false;

  return (pad, parts = {}) => {
    const pressed = new Set<Action>(
      PAD_CONTROLS.filter((control) => parts[control] && isPressed(pad, parts[control])),
    );
    const axis = (less: Action, more: Action): number => +pressed.has(more) - +pressed.has(less);
    const dpad = { x: axis('left', 'right'), y: axis('up', 'down') };
    const stick = stickOf(pad, parts);
    const tilt = Math.hypot(stick.x, stick.y);
    hasCentred ||= tilt <= DEAD_ZONE;
    if (dpad.x !== 0 || dpad.y !== 0 || tilt <= DEAD_ZONE || !hasCentred) {
      return { pressed, direction: dpad };
    }

    if (tilt >= PRESSING_TILT) pressed.add(stickAction(stick));
    const scale = Math.min(1, (tilt - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE)) / tilt;
    return { pressed, direction: { x: stick.x * scale, y: stick.y * scale } };
  };
}
