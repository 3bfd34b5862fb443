import { batch, computed, signal } from '@preact/signals';
import type { RoundKind } from '../../../core/cup/schedule';
import { presentName } from '../../../core/family/renaming';
import type { Game } from '../../../core/games';
import {
  robotSeat,
  soloSeat,
  withPlayersAsNow,
  type Party,
  type Seat,
  renamedInParty,
} from '../../../core/party/seats';
import { t } from '../../i18n/messages';
import type { Device } from '../../input/devices';
import { seating } from '../../input/seating';
import { family } from '../family';
import { activePlayer, players, steady } from '../player';

/** What each game's `CupRound` is given. It draws the whole page. */
export interface CupRoundProps {
  kind: RoundKind;
  /** The whole party. */
  seats: Party;
  seed: number;
  /** For the `Round`, whose end is given the points. */
  cupRound: number;
  /** Once the end is on screen. The same points: by seat, and more is better. */
  onEnd: (points: number[]) => void;
  /** Back to the standings, by the round's gate. The round will be played again. */
  onLeave: () => void;
}

/** The seats as they were taken; none while one player plays alone. */
const joined = signal<Party>([]);

/** Who plays: those who have joined, or else the active player. It is kept from game to game. */
export const party = steady((): Party => {
  if (joined.value.length === 0) return activePlayer.value ? [soloSeat(activePlayer.value)] : [];
  const renamed = renamedInParty(joined.value, (name) => presentName(family.value, name));
  return withPlayersAsNow(renamed, players.value);
});

export const isTogether = computed(() => joined.value.length > 0);

/** Nobody here reads, so a screen that is the whole party's shows pictures and a hand. */
export const isGuided = computed(
  () =>
    party.value.length > 0 &&
    party.value.every(({ robot, assistance }) => robot !== undefined || assistance.guided),
);

/** Set while the joining screen is open. */
export const joining = signal<{ onStart: () => void } | undefined>(undefined);

/** The party has picked this game, so its first screen leads straight on to playing together. */
export const partyGoesTo = signal<Game | undefined>(undefined);

const SEAT_COLOURS = ['berry', 'sky', 'leaf', 'carrot'] as const;

/** A colour of the theme, by name. */
export const seatColour = (seat: number): (typeof SEAT_COLOURS)[number] =>
  SEAT_COLOURS[seat] ?? 'berry';

/** A guest or a robot goes by the name of the animal. */
export function seatName({ player, avatar }: Pick<Seat, 'player' | 'avatar'>): string {
  return player ?? t(`players.avatar.${avatar}`);
}

export function seatParty(seats: Party, devices: (Device | undefined)[]): void {
  batch(() => {
    joined.value = seats;
    seating.value = devices;
  });
}

export function endParty(): void {
  seatParty([], []);
}

/** Also in the middle of a round, whose game asks `robotAt`. */
export function giveSeatToRobot(number: number): void {
  const seats = party
    .peek()
    .map((seat, at) => (at === number ? robotSeat(seat.avatar, 'medium') : seat));
  seatParty(seats, seating.peek().with(number, undefined));
}
