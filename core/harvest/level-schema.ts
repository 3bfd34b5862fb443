import { behaviourOf, ENEMY_KINDS, type EnemyPlan } from './enemies';
import { GIFTS, SEASONS, type Level } from './layout';
import { oneOf, whole, type Faults } from './limits';
import { isConnected, pointsAlong } from './routes';
import { CLEARANCE, hasRoom, LEGEND, placeOf, terrainOf, type Terrain } from './terrain';
import { CENTRE, COLUMNS, inStartZone, ROWS } from './units';

const LETTERS = Object.keys(LEGEND).join('');
const ROW = new RegExp(`^[${LETTERS}]{${COLUMNS}}$`);

function lines(faults: Faults, path = ''): string[] {
  return Object.entries(faults).flatMap(([name, fault]) =>
    fault ? `${path}${name}: ${fault}` : [],
  );
}

function planFaults(plan: EnemyPlan): Faults {
  const kind = oneOf(plan.kind, ENEMY_KINDS);
  return kind ? { kind } : behaviourOf(plan.kind).check(plan);
}

function shapeFaults({ id, season, target, seconds, par, gifts, enemies, map }: Level): string[] {
  return [
    ...lines({
      id: /^[a-z]+-\d+$/.test(id) ? undefined : 'An id is like "spring-1"',
      season: oneOf(season, SEASONS),
      target: whole(target, 1, 50),
      seconds: whole(seconds, 10, 300),
      par: whole(par, 1, 300),
      map: map.length === ROWS ? undefined : `A map has ${ROWS} rows`,
    }),
    ...gifts.flatMap((gift, index) => lines({ [index]: oneOf(gift, GIFTS) }, 'gifts.')),
    ...enemies.flatMap((plan, index) => lines(planFaults(plan), `enemies.${index}.`)),
    ...map.flatMap((row, index) =>
      ROW.test(row) ? [] : `map.${index}: A row is ${COLUMNS} letters of "${LETTERS}"`,
    ),
  ];
}

function keepsClear(plan: EnemyPlan, terrain: Terrain): boolean {
  return (behaviourOf(plan.kind).tiles?.(plan) ?? [])
    .map(placeOf)
    .flatMap((place, index, places) => pointsAlong(places.at(index - 1) ?? place, place))
    .every((point) => !inStartZone(point) && hasRoom(terrain, point, CLEARANCE));
}

function unfairness({ id, season, map, enemies }: Level): string | undefined {
  const terrain = terrainOf(map);
  if (!id.startsWith(`${season}-`)) return 'The id begins with the season';
  if (!hasRoom(terrain, CENTRE, CLEARANCE)) return 'The centre must be free';
  if (!isConnected(terrain)) return 'Part of the field cannot be reached';
  if (map.join('').replace(/[#~]/g, '').length < (COLUMNS * ROWS) / 2) {
    return 'Obstacles may cover at most half of the field';
  }
  if (enemies.every((plan) => keepsClear(plan, terrain))) return undefined;
  return 'A route or a den is in an obstacle or in the starting zone';
}

/** What is wrong with a level that its type cannot say, a line for each fault. */
export function checkLevel(level: Level): string[] {
  const faults = shapeFaults(level);
  return faults.length > 0 ? faults : lines({ level: unfairness(level) });
}
