import type { Avatar } from '../settings';
import { assistanceFor, UNASSISTED, withEasier, type Assistance } from './assistance';

export const MOST_SEATS = 4;
export const FEWEST_TOGETHER = 2;

export const STRENGTHS = ['easy', 'medium', 'hard'] as const;
export type Strength = (typeof STRENGTHS)[number];

/** A place in a round. Its number is its index in the party. */
export interface Seat {
  /** `null` for a guest or a robot, of whom nothing is stored. */
  player: string | null;
  /** No two seats have the same, so it may differ from the player's own. */
  avatar: Avatar;
  robot?: Strength;
  assistance: Assistance;
}

/** One to four seats. */
export type Party = readonly Seat[];

/** What a seat needs to know of a stored player. */
export interface Seatable {
  name: string;
  avatar: Avatar;
  little: boolean;
}

/** The only seat of a player's party of one. */
export function soloSeat({ name, avatar, little }: Seatable): Seat {
  return { player: name, avatar, assistance: assistanceFor({ little, isAlone: true }) };
}

/** A seat beside others. */
export function sharedSeat({ name, avatar, little }: Seatable, helpingHand?: boolean): Seat {
  const assistance = assistanceFor({ little, isAlone: false, helpingHand });
  return { player: name, avatar, assistance };
}

export function guestSeat(avatar: Avatar, helpingHand = false): Seat {
  const assistance = assistanceFor({ little: false, isAlone: false, helpingHand });
  return { player: null, avatar, assistance };
}

export function robotSeat(avatar: Avatar, robot: Strength): Seat {
  return { player: null, avatar, robot, assistance: UNASSISTED };
}

/** The same party, for a try on Easier. */
export function onEasier(party: Party): Seat[] {
  return party.map((seat) => ({ ...seat, assistance: withEasier(seat.assistance) }));
}

/** The stored players, in the order of their seats. */
export function playersIn(party: Party): string[] {
  return party.flatMap(({ player }) => player ?? []);
}

/** `change` gives `null` for a deleted player, who plays on as a guest. */
export function renamedInParty<Own extends Seat>(
  party: readonly Own[],
  change: (name: string) => string | null,
): Own[] {
  return party.map((seat) => ({ ...seat, player: seat.player && change(seat.player) }));
}

/** A guest or a robot is known by the animal. */
export const isSameOne = (a: Seat, b: Seat): boolean =>
  a.player === b.player && (a.player !== null || a.avatar === b.avatar);

/** Without what a cup or the joining screen adds to it. */
export function plainSeat({ player, avatar, assistance, robot }: Seat): Seat {
  return { player, avatar, assistance, ...(robot && { robot }) };
}

/** The party as its players are now: their size, and their own animal if no other seat has it. */
export function withPlayersAsNow(party: Party, players: readonly Seatable[]): Party {
  return party.reduce((seats, seat, at) => {
    if (seat.player === null) return seats;
    const now = players.find(({ name }) => name === seat.player);
    if (!now) return seats.with(at, { ...seat, player: null });
    const isTaken = seats.some(({ avatar }) => avatar === now.avatar);
    const avatar = isTaken ? seat.avatar : now.avatar;
    return seats.with(at, sharedSeat({ ...now, avatar }, seat.assistance.helpingHand));
  }, party);
}
