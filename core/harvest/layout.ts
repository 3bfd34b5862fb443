export const SEASONS = ['spring', 'summer', 'autumn', 'winter'] as const;
export type Season = (typeof SEASONS)[number];

export const GIFTS = ['clock', 'shield', 'speed'] as const;
export type GiftKind = (typeof GIFTS)[number];

/** A column and a row of the map, from 0. */
export type Tile = readonly [number, number];

/** Speeds are in field units a second, and times in seconds. The hero runs at 300. */
export type EnemyPlan =
  /** Each bounces about with a speed on each axis between half of `speed` and `speed`. */
  | { kind: 'toadstool'; count: number; speed: number }
  /** Walks from tile to tile in straight lines, and from the last to the first. */
  | { kind: 'beetle'; route: readonly Tile[]; speed: number }
  /** Rests out of sight, shows a line through the hero, then swoops along it. */
  | { kind: 'crow'; rest: number }
  /** Chases the hero for a while, then naps where it stands. */
  | { kind: 'fox'; den: Tile; speed: number; nap: number };

/** Everything that makes one field differ from another, apart from its seed. */
export interface Layout {
  season: Season;
  /** Twelve rows of twenty letters from terrain's `LEGEND`. */
  map: readonly string[];
  /** The score that wins. */
  target: number;
  seconds: number;
  enemies: readonly EnemyPlan[];
  /** These appear in turn as the crop comes in. */
  gifts: readonly GiftKind[];
}

export interface Level extends Layout {
  id: string;
  /** The time in seconds to beat for the third star. */
  par: number;
}
