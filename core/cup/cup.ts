import { FEWEST_TOGETHER, MOST_SEATS, type Party, type Seat, renamedInParty } from '../party/seats';
import { seedFromText } from '../random';
import { prizesFor } from './prizes';
import { drawSchedule, type CupLength, type RoundKind } from './schedule';

export const CONTROLS = ['wasd', 'arrows', 'ijkl', 'numpad', 'pad', 'mouse', 'finger'] as const;

/** A seat with the helping hand gets this many stars at least, unless it leads. */
const LEAST_WHEN_LIFTED = 2;

export interface CupSeat extends Seat {
  /** What a person plays with, so that a resumed cup can seat them. */
  control?: (typeof CONTROLS)[number];
}

/** Both lists go by seat. */
export interface CupResult {
  /** The game's own. `null` is for one who sat out, as seats did in the release's cups. */
  points: (number | null)[];
  stars: number[];
}

export interface Cup {
  seed: number;
  seats: CupSeat[];
  schedule: RoundKind[];
  results: CupResult[];
}

export function beginCup(seats: Party, seed: number, length: CupLength): Cup {
  return { seed, seats: [...seats], schedule: drawSchedule(seed, length), results: [] };
}

/** None when the cup is over. */
export const nextRound = ({ schedule, results }: Cup): RoundKind | undefined =>
  schedule[results.length];

/** The same after a quit, so that leaving a round brings no better field. */
export const nextSeed = ({ seed, results }: Cup): number =>
  seedFromText(`${seed}/${results.length}`);

/** The last round counts twice, so that the cup stays open until its end. */
export const isLastRound = ({ schedule, results }: Cup): boolean =>
  results.length === schedule.length - 1;

/** A seat's stars from round `from` on. */
export function starsOf({ results }: Cup, seat: number, from = 0): number {
  return results.slice(from).reduce((sum, { stars }) => sum + stars[seat]!, 0);
}

/** The cup after its next round. Points that do not fit the seats change nothing. */
export function withResult(cup: Cup, points: readonly number[]): Cup {
  const kind = nextRound(cup);
  if (!kind || points.length !== cup.seats.length) return cup;
  const totals = cup.seats.map((_, seat) => starsOf(cup, seat));
  const stars = prizesFor(kind, points).map((prize, seat) => {
    const leads = totals[seat]! > Math.max(...totals.toSpliced(seat, 1));
    const isLifted = !leads && cup.seats[seat]!.assistance.helpingHand && kind !== 'boss';
    return Math.max(prize, isLifted ? LEAST_WHEN_LIFTED : 0) * (isLastRound(cup) ? 2 : 1);
  });
  return { ...cup, results: [...cup.results, { points: [...points], stars }] };
}

/** Whether it is a cup that can go on. */
export function isSound({ seats, schedule, results }: Cup): boolean {
  return (
    seats.length >= FEWEST_TOGETHER &&
    seats.length <= MOST_SEATS &&
    seats.some(({ robot }) => !robot) &&
    new Set(seats.map(({ avatar }) => avatar)).size === seats.length &&
    results.length < schedule.length &&
    results.every(({ points, stars }) => [points, stars].every((of) => of.length === seats.length))
  );
}

/** A deleted player finishes the cup as a guest. */
export function renamedInCup(cup: Cup, change: (name: string) => string | null): Cup {
  return { ...cup, seats: renamedInParty(cup.seats, change) };
}
