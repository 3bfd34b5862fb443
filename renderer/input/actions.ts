import { computed, signal } from '@preact/signals';
import type { Direction } from '../../core/settings';
import type { DevicePress } from './devices';

export type Action =
  | Direction
  /** Enter, Space or A. Unless a screen takes it, it presses the focused control. */
  | 'confirm'
  /** Space alone. It is offered before `confirm`. */
  | 'start'
  /** Space or A. It is offered before all else. */
  | 'hop'
  | 'back'
  | 'pause'
  | 'restart'
  | 'undo'
  | 'redo'
  | 'hint'
  | 'previous'
  | 'next'
  | 'help'
  | 'mute'
  | 'fullscreen';

export interface Digit {
  value: number;
  /** The number pad has 7 at its top left, where a board has 1. */
  numpad: boolean;
}

/** Returning `false` passes the action on to the layer below. */
type Handler<Arguments extends unknown[] = []> = (...input: Arguments) => unknown;

export type Handlers = { [Name in Action]?: Handler } & {
  digit?: Handler<[Digit]>;
  /** A press with the device that made it, offered before its action. Games use `useSeatActions`. */
  press?: Handler<[DevicePress]>;
  /** A short press on scenery, at a point of the window. Games use `useTaps`. */
  tap?: Handler<[point: { x: number; y: number }, seat: number]>;
  /** The player is gone: focus lost, window hidden, system suspended, pad or picture lost, help opened. */
  interrupt?: () => void;
};

/** One key, one pad, the mouse or one finger. */
type Source =
  | { device: 'keyboard'; code?: string }
  | { device: 'gamepad'; index: number }
  | { device: 'pointer'; type: string; id: number };

/** What was pressed last. While a handler runs, it is where that action came from. */
export const source = signal<Source>({ device: 'keyboard' });

export const device = computed(() => source.value.device);
