/** What a player is asked to press on a pad without the standard layout, in that order. */
// prettier-ignore
export const PAD_CONTROLS = [
  'up', 'down', 'left', 'right', 'confirm', 'back',
  'pause', 'undo', 'hint', 'previous', 'next', 'redo', 'help',
] as const;
export type PadControl = (typeof PAD_CONTROLS)[number];

export const MOST_PAD_LAYOUTS = 16;
export const LONGEST_PAD_ID = 200;

/** A place on a pad. */
export type PadPart =
  | { kind: 'button'; index: number }
  /** One half of a stick's axis, or a trigger. */
  | { kind: 'axis'; index: number; sign: -1 | 1 }
  /** A d-pad that reports its eight ways as the steps of one axis. */
  | { kind: 'hat'; index: number; step: number };

export type PadParts = Partial<Record<PadControl, PadPart>>;

export interface PadLayout {
  /** `Gamepad.id`, which names the model. */
  id: string;
  parts: PadParts;
}
