import type { Direction } from '../../core/settings';
import { KEY_GROUPS, type Device } from './devices';
import { padDirectionAt } from './gamepad';
import { keyLabel } from './key-label';
import { isGroupKeyHeld } from './keyboard';
import type { Vector } from './pad-reading';
import { seating, seatsOf } from './seating';
import { useActions } from './use-actions';

/** A seat's one button gives both `hop` and `confirm`. Only a pad has `back`; Escape is everyone's. */
type SeatAction = Direction | 'confirm' | 'hop' | 'back';

/** Returning `false` leaves the press to the menus, as if one person had made it. */
type SeatHandler = (seat: number, action: SeatAction, isRepeat: boolean) => unknown;

const PAD_LABELS = { up: '↑', left: '←', down: '↓', right: '→', button: 'A' };

/** Hears the seats' keys and pads while the component is shown and no dialog covers it. */
export function useSeatActions(handler: SeatHandler): void {
  useActions({
    press({ device, control, isRepeat }) {
      const [seat] = seatsOf(device);
      if (seat === undefined || control === 'other') return false;
      const actions = control === 'button' ? (['hop', 'confirm'] as const) : [control];
      return actions.map((action) => handler(seat, action, isRepeat) !== false).includes(true);
    },
  });
}

/** Where a seat's keys, d-pad or stick point now. Each axis runs from -1 to 1. */
export function seatDirection(seat: number): Vector {
  const device = seating.peek()[seat];
  if (device?.kind === 'pad') return padDirectionAt(device.index);
  const held = (way: Direction): number =>
    +(device?.kind === 'keys' && isGroupKeyHeld(device.group, way));
  return { x: held('right') - held('left'), y: held('down') - held('up') };
}

/** The seat plays by mouse or finger: all can see what it chooses, and it has no keys. */
export function isPointerSeat(seat: number): boolean {
  const kind = seating.value[seat]?.kind;
  return kind === 'mouse' || kind === 'finger';
}

/** What is printed on a device's key or button, if it has any. */
export function controlLabel(
  device: Device | undefined,
  control: Direction | 'button',
): string | undefined {
  if (device?.kind === 'pad') return PAD_LABELS[control];
  return device?.kind === 'keys' ? keyLabel(KEY_GROUPS[device.group][control]) : undefined;
}
