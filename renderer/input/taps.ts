import { isPalm, MEANT_MOVE, type Contact } from './steering-hand';

/** A small child's click lasts up to a third of a second. */
const LONGEST_TAP_MS = 400;

type TimedContact = Contact & Pick<PointerEvent, 'timeStamp'>;

interface TapFinder {
  press(contact: TimedContact): void;
  move(contact: TimedContact): void;
  /** Says whether the pointer made a tap, as against a hold or a drag. */
  lift(contact: TimedContact): boolean;
}

export function createTapFinder(): TapFinder {
  const began = new Map<number, TimedContact>();

  function move(now: TimedContact): void {
    const first = began.get(now.pointerId);
    if (!first) return;
    const strayed = Math.hypot(now.clientX - first.clientX, now.clientY - first.clientY);
    const isLong = now.timeStamp - first.timeStamp > LONGEST_TAP_MS;
    if (strayed >= MEANT_MOVE || isLong || isPalm(now)) began.delete(now.pointerId);
  }

  return {
    press(contact) {
      if (!isPalm(contact)) began.set(contact.pointerId, contact);
    },
    move,
    lift(contact) {
      move(contact);
      return began.delete(contact.pointerId);
    },
  };
}
