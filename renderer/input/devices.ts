import { DIRECTIONS, type Direction } from '../../core/settings';

/** Each group's keys by `KeyboardEvent.code`. Its one button both confirms and hops. */
export const KEY_GROUPS = {
  wasd: { up: 'KeyW', left: 'KeyA', down: 'KeyS', right: 'KeyD', button: 'Space' },
  arrows: {
    up: 'ArrowUp',
    left: 'ArrowLeft',
    down: 'ArrowDown',
    right: 'ArrowRight',
    button: 'Enter',
  },
  ijkl: { up: 'KeyI', left: 'KeyJ', down: 'KeyK', right: 'KeyL', button: 'KeyO' },
  numpad: { up: 'Numpad8', left: 'Numpad4', down: 'Numpad5', right: 'Numpad6', button: 'Numpad0' },
} as const;
export type KeyGroup = keyof typeof KEY_GROUPS;
export const KEY_GROUP_NAMES = Object.keys(KEY_GROUPS) as KeyGroup[];

/** What one person plays with. People may share the mouse or the touch screen, and nothing else. */
export type Device =
  | { kind: 'keys'; group: KeyGroup }
  /** `index` is the browser's, or `null` while the pad is unplugged. */
  | { kind: 'pad'; index: number | null; model: string }
  | { kind: 'mouse' }
  | { kind: 'finger' };

/** `other` is a key of the device that has no meaning of its own. It can still take a seat. */
export type Control = Direction | 'button' | 'back' | 'other';

export interface DevicePress {
  device: Device;
  control: Control;
  /** A way that is held comes again and again. */
  isRepeat: boolean;
}

const CONTROLS = [...DIRECTIONS, 'button'] as const;

/** The number pad prints its down arrow on 2, though fingers rest on 5. */
const ALSO: Partial<Record<string, Control>> = { Numpad2: 'down', NumpadEnter: 'button' };

export function groupKeyOf(code: string): { group: KeyGroup; control: Control } | undefined {
  for (const group of KEY_GROUP_NAMES) {
    const control = CONTROLS.find((name) => KEY_GROUPS[group][name] === code);
    if (control) return { group, control };
  }
  return code.startsWith('Numpad')
    ? { group: 'numpad', control: ALSO[code] ?? 'other' }
    : undefined;
}

export function pointerDevice(pointerType: string): Device {
  return { kind: pointerType === 'mouse' ? 'mouse' : 'finger' };
}

export function isSameDevice(a: Device | undefined, b: Device): boolean {
  if (a?.kind === 'keys' && b.kind === 'keys') return a.group === b.group;
  if (a?.kind === 'pad' && b.kind === 'pad') return a.index !== null && a.index === b.index;
  return a?.kind === b.kind;
}
