import { roundsOf, type Cup } from './cup';

/** Stars by place, for a round of that many. Nobody leaves a round with nothing. */
const PRIZES: Partial<Record<number, number[]>> = { 2: [3, 1], 3: [3, 2, 1], 4: [4, 3, 2, 1] };

/** With this floor, a helped seat that takes one round in three is level with its rival. */
const LEAST_WHEN_HELPED = 2;

export interface Standing {
  seat: number;
  stars: number;
  /** From 1. Equal stars share a place, also the first. */
  place: number;
}

/** The last round counts twice, so that the cup stays open until its end. */
export const countsTwice = (cup: Cup, round: number): boolean => round === roundsOf(cup).length - 1;

/** Those with equal points share the prizes of their places, rounded up. */
function prizeFor(own: number, points: readonly number[]): number {
  const ahead = points.filter((other) => other > own).length;
  const level = points.filter((other) => other === own).length;
  const shared = PRIZES[points.length]?.slice(ahead, ahead + level) ?? [];
  return Math.ceil(shared.reduce((sum, stars) => sum + stars, 0) / level);
}

function starsIn(cup: Cup, round: number, seat: number): number {
  const points = cup.results[round] ?? [];
  const own = points[roundsOf(cup)[round]?.seats.indexOf(seat) ?? -1];
  if (own === undefined) return 0;
  const least = cup.entrants[seat]?.helped ? LEAST_WHEN_HELPED : 0;
  return Math.max(least, prizeFor(own, points)) * (countsTwice(cup, round) ? 2 : 1);
}

/** A seat's stars from round `from` on. */
export function starsOf(cup: Cup, seat: number, from = 0): number {
  return cup.results.reduce(
    (sum, _, round) => sum + (round < from ? 0 : starsIn(cup, round, seat)),
    0,
  );
}

/** The leader first. */
export function standingsOf(cup: Cup): Standing[] {
  const totals = cup.entrants.map((_, seat) => starsOf(cup, seat));
  return totals
    .map((stars, seat) => ({
      seat,
      stars,
      place: 1 + totals.filter((other) => other > stars).length,
    }))
    .sort((a, b) => a.place - b.place);
}
