import type { EnemyPlan } from './enemies';
import { goalOf, type GiftKind, type Goal, type Level } from './layout';
import { LEVELS } from './levels';

/** The letters of a map that teach something. */
const ON_MAP = {
  fence: /#/,
  pond: /~/,
  mud: /m/,
  ice: /i/,
  stream: /s/,
  current: /[<>^v]/,
  gate: /[RB]/,
  bale: /[urdl]/,
  burrow: /[12]/,
};

export type Lesson =
  EnemyPlan['kind'] | keyof typeof ON_MAP | GiftKind | Exclude<Goal, 'gather' | 'boss'> | 'hop';

function thingsIn(level: Level): Lesson[] {
  const { enemies, map, gifts, place } = level;
  const goal = goalOf(level);
  return [
    ...new Set<Lesson>([
      ...(place ? ['hop' as const] : []),
      ...(goal === 'gather' || goal === 'boss' ? [] : [goal]),
      ...enemies.map(({ kind }) => kind),
      ...(Object.keys(ON_MAP) as (keyof typeof ON_MAP)[]).filter((name) =>
        ON_MAP[name].test(map.join('')),
      ),
      ...gifts,
    ]),
  ];
}

/** What a level has that no earlier one had. */
export function newIn(level: Level): Lesson[] {
  const place = LEVELS.findIndex(({ id }) => id === level.id);
  const met = LEVELS.slice(0, place).flatMap(thingsIn);
  return thingsIn(level).filter((thing) => !met.includes(thing));
}
