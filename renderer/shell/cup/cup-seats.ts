import type { CupSeat } from '../../../core/cup/cup';
import { isSameOne, type Party, type Seat } from '../../../core/party/seats';
import { KEY_GROUP_NAMES, type Device } from '../../input/devices';

export function withControls(party: Party, devices: readonly (Device | undefined)[]): CupSeat[] {
  return party.map((seat, at) => {
    const device = devices[at];
    return device
      ? { ...seat, control: device.kind === 'keys' ? device.group : device.kind }
      : seat;
  });
}

/** Pads cannot be told apart after a restart, so each seat waits for a press on its own. */
export function storedDevice({ control }: CupSeat): Device | undefined {
  if (control === 'pad') return { kind: 'pad', index: null, model: '' };
  if (control === 'mouse' || control === 'finger') return { kind: control };
  const group = KEY_GROUP_NAMES.find((name) => name === control);
  return group && { kind: 'keys', group };
}

/**
 * For each seat of a cup, which of those who sit now takes it: everybody their own, and newcomers
 * those that are left. Nothing if they are more or fewer.
 */
export function takersOf(before: Party, now: Party): number[] | undefined {
  if (before.length !== now.length) return undefined;
  const own = before.map((seat) => now.findIndex((other) => isSameOne(seat, other)));
  const newcomers = [...now.keys()].filter((seat) => !own.includes(seat));
  return own.map((seat) => (seat < 0 ? (newcomers.shift() ?? 0) : seat));
}

/** Whether the same ones sit with the same help, in whatever seats and at whatever devices. */
export function areTheSame(before: Party, now: Party): boolean {
  const isUnchanged = (a: Seat, b: Seat): boolean =>
    isSameOne(a, b) && a.robot === b.robot && a.assistance.helpingHand === b.assistance.helpingHand;
  return before.length === now.length && before.every((a) => now.some((b) => isUnchanged(a, b)));
}
