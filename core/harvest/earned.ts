import type { Level } from './layout';
import { campaignOf, levelAfter, levelNumber, LEVELS } from './levels';
import type { RunResult } from './results';
import { ticksIn } from './units';

/** Finished, finished unharmed, and beat the par time. */
export type Stars = readonly [boolean, boolean, boolean];

/** Stored as it is earned, by level id, so that no change to a level can take it away. */
export interface Earned {
  /** The finished levels. Each star may come from a different run. */
  stars: { level: string; atAnySpeed: Stars; atFullSpeed: Stars }[];
  /** Besides these, a campaign's first level is open. */
  opened: string[];
}

const NO_STARS: Stars = [false, false, false];

export function isUnderPar(ticks: number, { par }: Pick<Level, 'par'>): boolean {
  return ticks < ticksIn(par);
}

export function starsOf(result: RunResult, level: Pick<Level, 'par'>): Stars {
  const won = result.outcome === 'won';
  return [won, won && result.livesLost === 0, won && isUnderPar(result.ticks, level)];
}

function entryOf({ stars }: Earned, { id }: Level): Earned['stars'][number] {
  const none = { level: id, atAnySpeed: NO_STARS, atFullSpeed: NO_STARS };
  return stars.find(({ level }) => level === id) ?? none;
}

export function starsOn(earned: Earned, level: Level): Stars {
  return entryOf(earned, level).atAnySpeed;
}

/** Whether one of a level's stars has been earned only at the slower speed. */
export function hasSlowerStar(earned: Earned, level: Level): boolean {
  const { atAnySpeed, atFullSpeed } = entryOf(earned, level);
  return atAnySpeed.some((star, index) => star && !atFullSpeed[index]);
}

export function countStars(earned: Earned, levels: readonly Level[] = LEVELS): number {
  return levels.flatMap((level) => starsOn(earned, level)).filter(Boolean).length;
}

export function isFinished(earned: Earned, level: Level): boolean {
  return starsOn(earned, level)[0];
}

export function isOpen({ opened }: Earned, level: Level): boolean {
  return levelNumber(level) === 1 || opened.includes(level.id);
}

/** Whether winning this level ends its campaign: it is the last, and none was skipped by a code. */
export function endsCampaign(earned: Earned, level: Level): boolean {
  const others = campaignOf(level).levels.filter(({ id }) => id !== level.id);
  return !levelAfter(level) && others.every((other) => isFinished(earned, other));
}

function together(a: Stars, b = NO_STARS): Stars {
  return [a[0] || b[0], a[1] || b[1], a[2] || b[2]];
}

export function joinEarned(earlier: Earned, later: Earned): Earned {
  const byLevel = new Map(earlier.stars.map((entry) => [entry.level, entry]));
  for (const { level, atAnySpeed, atFullSpeed } of later.stars) {
    const old = byLevel.get(level);
    byLevel.set(level, {
      level,
      atAnySpeed: together(atAnySpeed, old?.atAnySpeed),
      atFullSpeed: together(atFullSpeed, old?.atFullSpeed),
    });
  }
  const opened = [...new Set([...earlier.opened, ...later.opened])];
  return { stars: [...byLevel.values()], opened };
}

/** A win adds its stars, and opens its level and the next. */
export function earnedWith({ stars, opened }: Earned, level: Level, result: RunResult): Earned {
  if (result.outcome !== 'won') return { stars, opened };
  const atAnySpeed = starsOf(result, level);
  const won = {
    stars: [{ level: level.id, atAnySpeed, atFullSpeed: result.assisted ? NO_STARS : atAnySpeed }],
    opened: [level.id, (levelAfter(level) ?? level).id],
  };
  return joinEarned({ stars, opened }, won);
}
