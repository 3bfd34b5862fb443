import type { Game } from './games';

/** One finished round. */
export interface Deed {
  game: Game;
  won: boolean;
  stars?: number;
  points?: number;
  /** By default, the active player. */
  name?: string;
}

/** What one player has done in one game. */
export interface Tally {
  name: string;
  game: Game;
  rounds: number;
  wins: number;
  stars: number;
  points: number;
}

/** One day's play. Times are in milliseconds since 1970. */
export interface Evening {
  /** When the sunset and the tallies are forgotten. */
  until: number;
  sunset: number | null;
  tallies: Tally[];
}

export const NO_EVENING: Evening = { until: 0, sunset: null, tallies: [] };

/** Leaves one tally for each player and game, in the order in which they began. */
export function addUp(tallies: readonly Tally[]): Tally[] {
  const sums = new Map<string, Tally>();
  for (const tally of tallies) {
    const key = `${tally.game} ${tally.name}`;
    const sum = { ...tally };
    for (const count of ['rounds', 'wins', 'stars', 'points'] as const) {
      sum[count] += sums.get(key)?.[count] ?? 0;
    }
    sums.set(key, sum);
  }
  return [...sums.values()];
}

export function tallyOf(name: string, { game, won, stars = 0, points = 0 }: Deed): Tally {
  return { name, game, rounds: 1, wins: Number(won), stars, points };
}
