import { RIVALS } from './rivals';

/** Everyone who can be met in a duel, in the ladder's order. */
export const DUELLISTS = [...RIVALS, 'oracle'] as const;
export type Duellist = (typeof DUELLISTS)[number];

export const MOST_STARS = 3;

/** The most stars won from each. Someone who has not been beaten is left out. */
export type StarBook = Partial<Record<Duellist, number>>;

/** The wins less losses that earn a second and a third star. */
const MARGINS = { rival: [8, 10], oracle: [5, 10], gentle: [0, 3] };

export function starsForWin(who: Duellist, margin: number, isGentle = false): number {
  const steps = MARGINS[isGentle ? 'gentle' : who === 'oracle' ? 'oracle' : 'rival'];
  return 1 + steps.filter((needed) => margin >= needed).length;
}

export function bestOfBoth(one: StarBook, other: StarBook): StarBook {
  const entries = DUELLISTS.map((who) => [who, Math.max(one[who] ?? 0, other[who] ?? 0)] as const);
  return Object.fromEntries(entries.filter(([, stars]) => stars > 0));
}

export function starTotal(book: StarBook): number {
  return DUELLISTS.reduce((sum, who) => sum + (book[who] ?? 0), 0);
}
