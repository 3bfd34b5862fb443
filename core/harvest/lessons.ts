import type { EnemyPlan } from './enemies';
import type { GiftKind, Level } from './layout';
import { LEVELS } from './levels';
import { terrainOf, type Ground } from './terrain';

export type Lesson = EnemyPlan['kind'] | Exclude<Ground, 'soil'> | GiftKind;

function thingsIn({ enemies, map, gifts }: Level): Lesson[] {
  const grounds = terrainOf(map).filter((ground) => ground !== 'soil');
  return [...new Set([...enemies.map(({ kind }) => kind), ...grounds, ...gifts])];
}

/** What a level has that no earlier one had. */
export function newIn(level: Level): Lesson[] {
  const place = LEVELS.findIndex(({ id }) => id === level.id);
  const met = LEVELS.slice(0, place).flatMap(thingsIn);
  return thingsIn(level).filter((thing) => !met.includes(thing));
}
