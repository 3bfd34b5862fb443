import { computed, signal } from '@preact/signals';
import type { Direction } from '../../core/settings';

export type Action =
  | Direction
  /** Enter, Space or A. Unless a screen takes it, it presses the focused control. */
  | 'confirm'
  /** Space alone. It is offered before `confirm`. */
  | 'start'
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
