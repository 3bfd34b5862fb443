import type { EnemyPlan } from './enemies';
import type { RulesVersion } from './rules';
import type { Terrain } from './terrain';

export const SEASONS = ['spring', 'summer', 'autumn', 'winter'] as const;
export type Season = (typeof SEASONS)[number];

export const GIFTS = ['clock', 'shield', 'speed'] as const;
export type GiftKind = (typeof GIFTS)[number];

export const MODES = ['classic', 'seasons', 'endless'] as const;
export type Mode = (typeof MODES)[number];

/** Everything that makes one field differ from another, apart from its seed. */
export interface Layout {
  season: Season;
  /** Twelve rows of twenty letters from terrain's `LEGEND`. */
  map: readonly string[];
  /** The score that wins, or `null` where none does. */
  target: number | null;
  seconds: number;
  enemies: readonly EnemyPlan[];
  /** These appear in turn as the crop comes in. */
  gifts: readonly GiftKind[];
}

export interface Level extends Layout {
  /** Stars and names hang on this, so it never changes. No two campaigns share one. */
  id: string;
  target: number;
  /** The time in seconds to beat for the third star. */
  par: number;
}

export interface Campaign {
  id: string;
  rules: RulesVersion;
  /** In the order in which they open. */
  levels: readonly Level[];
}

/** What a run is played on: plain data, which survives JSON. Its code alone gives all the rest. */
export interface Field {
  rules: RulesVersion;
  code: string;
  mode: Mode;
  seed: number;
  layout: Layout;
  terrain: Terrain;
  /** Set in Seasons. */
  level?: Level;
}
