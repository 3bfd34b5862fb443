import {
  FEWEST_TOGETHER,
  guestSeat,
  MOST_SEATS,
  robotSeat,
  sharedSeat,
  type Seat,
  type Seatable,
  isSameOne,
} from '../../../core/party/seats';
import { AVATARS, type Avatar } from '../../../core/settings';
import type { Device } from '../../input/devices';

/** A seat on the joining screen. A person's has a device. */
export interface TakenPlace extends Seat {
  device?: Device;
}

export type Places = readonly TakenPlace[];

/** The animals that no seat has, with those that are nobody's own first. */
function freeAnimals(places: Places, players: readonly Seatable[]): Avatar[] {
  const owned = new Set(players.map(({ avatar }) => avatar));
  return AVATARS.filter((animal) => places.every(({ avatar }) => avatar !== animal)).sort(
    (a, b) => +owned.has(a) - +owned.has(b),
  );
}

/** Who may sit beside `others`: the players, then a guest as each free animal. */
function candidates(others: Places, players: readonly Seatable[], isGuestHelped = false): Seat[] {
  const animals = freeAnimals(others, players);
  const [spare = 'rabbit'] = animals;
  const unseated = players.filter(({ name }) => others.every(({ player }) => player !== name));
  return [
    ...unseated.map((player) =>
      sharedSeat({ ...player, avatar: animals.includes(player.avatar) ? player.avatar : spare }),
    ),
    ...animals.map((avatar) => guestSeat(avatar, isGuestHelped)),
  ];
}

/** How a player's last device is stored. Pads of one model cannot be told apart. */
export function controlOf(device: Device): string {
  if (device.kind === 'keys') return device.group;
  return device.kind === 'pad' ? `pad:${device.model}` : device.kind;
}

/**
 * A person is whoever last had that device, or else the next of `players`, and a guest only when
 * all are seated. At a full table they take a robot's seat; without one, nothing changes.
 */
export function withPerson(
  places: Places,
  device: Device,
  players: readonly (Seatable & { control?: string })[],
): Places {
  const seat = places.length < MOST_SEATS ? places.length : places.findLastIndex((s) => s.robot);
  if (seat < 0) return places;
  const others = places.toSpliced(seat, 1);
  const hadIt = ({ control }: { control?: string }): number => +(control === controlOf(device));
  const [who] = candidates(
    others,
    players.toSorted((a, b) => hadIt(b) - hadIt(a)),
  );
  return who ? others.toSpliced(seat, 0, { ...who, device }) : places;
}

export function withRobot(places: Places, players: readonly Seatable[]): Places {
  const [avatar] = freeAnimals(places, players);
  return avatar && places.length < MOST_SEATS ? [...places, robotSeat(avatar, 'easy')] : places;
}

/** Steps a seat to the next player or animal. The helping hand comes and goes with a little one. */
export function withNextCandidate(
  places: Places,
  seat: number,
  step: 1 | -1,
  players: readonly Seatable[],
): Places {
  const place = places[seat];
  if (!place) return places;
  const isGuestHelped = place.player === null && place.assistance.helpingHand;
  const choices = candidates(places.toSpliced(seat, 1), players, isGuestHelped);
  const at = choices.findIndex((choice) => isSameOne(choice, place));
  return places.with(seat, { ...place, ...choices.at((at + step) % choices.length) });
}

export function withHandTurned({ assistance }: Seat): Pick<Seat, 'assistance'> {
  return { assistance: { ...assistance, helpingHand: !assistance.helpingHand } };
}

export function canStart(places: Places): boolean {
  return places.length >= FEWEST_TOGETHER && places.some(({ robot }) => !robot);
}
