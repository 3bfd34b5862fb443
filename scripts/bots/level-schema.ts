import * as v from 'valibot';
import { placeOf } from '../../core/harvest/enemies';
import { HERO_SPEED } from '../../core/harvest/hero';
import { GIFTS, SEASONS, type Level } from '../../core/harvest/layout';
import { isConnected, pointsAlong } from '../../core/harvest/routes';
import { CLEARANCE, hasRoom, LEGEND, terrainOf } from '../../core/harvest/terrain';
import { CENTRE, COLUMNS, inStartZone, ROWS, TICKS_PER_SECOND } from '../../core/harvest/units';

const between = (low: number, high: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(low), v.maxValue(high));
const whole = (low: number, high: number): v.GenericSchema<number> =>
  v.pipe(between(low, high), v.integer());

const tile = v.strictTuple([whole(0, COLUMNS - 1), whole(0, ROWS - 1)]);
const speed = between(30, HERO_SPEED * TICKS_PER_SECOND);
const letters = Object.keys(LEGEND).join('');
const row = v.pipe(
  v.string(),
  v.regex(new RegExp(`^[${letters}]{${COLUMNS}}$`), `A row is ${COLUMNS} letters of "${letters}"`),
);

const enemy = v.variant('kind', [
  v.strictObject({ kind: v.literal('toadstool'), count: whole(1, 12), speed }),
  v.strictObject({
    kind: v.literal('beetle'),
    route: v.pipe(v.array(tile), v.minLength(2)),
    speed,
  }),
  v.strictObject({ kind: v.literal('crow'), rest: between(1, 30) }),
  v.strictObject({ kind: v.literal('fox'), den: tile, speed, nap: between(1, 30) }),
]);

const shape = v.strictObject({
  id: v.pipe(v.string(), v.regex(/^[a-z]+-\d+$/, 'An id is like "spring-1"')),
  season: v.picklist(SEASONS),
  target: whole(1, 50),
  seconds: whole(10, 300),
  par: whole(1, 300),
  gifts: v.array(v.picklist(GIFTS)),
  enemies: v.array(enemy),
  map: v.pipe(v.array(row), v.length(ROWS, `A map has ${ROWS} rows`)),
});

function enemiesKeepClear({ enemies, map }: Level): boolean {
  const terrain = terrainOf(map);
  return enemies.every((plan) => {
    const tiles = plan.kind === 'beetle' ? plan.route : plan.kind === 'fox' ? [plan.den] : [];
    return tiles
      .map(placeOf)
      .flatMap((place, index, places) => pointsAlong(places.at(index - 1) ?? place, place))
      .every((point) => !inStartZone(point) && hasRoom(terrain, point, CLEARANCE));
  });
}

type Shape = v.InferOutput<typeof shape>;

function rule(holds: (level: Shape) => boolean, message: string): v.CheckAction<Shape, string> {
  return v.check(holds, message);
}

const fairness = v.pipe(
  shape,
  rule(({ id, season }) => id.startsWith(`${season}-`), 'The id begins with the season'),
  rule(({ map }) => hasRoom(terrainOf(map), CENTRE, CLEARANCE), 'The centre must be free'),
  rule(({ map }) => isConnected(terrainOf(map)), 'Part of the field cannot be reached'),
  rule(
    ({ map }) => map.join('').replace(/[#~]/g, '').length >= (COLUMNS * ROWS) / 2,
    'Obstacles may cover at most half of the field',
  ),
  rule(enemiesKeepClear, 'A route or a den is in an obstacle or in the starting zone'),
);

/** What is wrong with a level, a line for each fault. */
export function checkLevel(level: unknown): string[] {
  const { issues = [] } = v.safeParse(fairness, level, { abortPipeEarly: true });
  return issues.map((issue) => `${v.getDotPath(issue) ?? 'level'}: ${issue.message}`);
}
