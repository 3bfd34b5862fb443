import type { PadPart } from '../../core/pad-layout';

export type Pad = Pick<Gamepad, 'id' | 'mapping' | 'axes'> & {
  buttons: readonly { pressed: boolean }[];
};

/** A stick counts as a press only when it is pushed on purpose. */
export const PRESSING_TILT = 0.6;
const HAT_STEPS = 8;

/** A hat's ways run clockwise from -1 (up) to 1. At rest it reads beyond them. */
export function hatStep(value: number): number | undefined {
  const exact = ((value + 1) / 2) * (HAT_STEPS - 1);
  const step = Math.round(exact);
  return step >= 0 && step < HAT_STEPS && Math.abs(exact - step) < 0.2 ? step : undefined;
}

export function isPressed(pad: Pad, part: PadPart): boolean {
  if (part.kind === 'button') return pad.buttons[part.index]?.pressed ?? false;
  const value = pad.axes[part.index] ?? 0;
  if (part.kind === 'axis') return value * part.sign >= PRESSING_TILT;
  const step = hatStep(value);
  // A diagonal presses both of its neighbours.
  return step !== undefined && [0, 1, HAT_STEPS - 1].includes(Math.abs(step - part.step));
}

export function isSamePart(a: PadPart, b: PadPart): boolean {
  const way = (part: PadPart): number =>
    part.kind === 'axis' ? part.sign : part.kind === 'hat' ? part.step : 0;
  return a.kind === b.kind && a.index === b.index && way(a) === way(b);
}
