import { cellAt, hasRoom, isSolid, middleOf, type Terrain } from './terrain';
import { CENTRE, COLUMNS, distance, TILE, type Point } from './units';

/** The quickest ways from every cell to one goal cell. */
interface Routes {
  /** Field units to go, with mud counted twice; `Infinity` where there is no way. */
  cost: number[];
  next: number[];
  /** The furthest cell on the way that can be run at in a straight line; filled in when asked. */
  waypoints: (number | undefined)[];
}

const ROUTE_ROOM = 18;
const known = new WeakMap<Terrain, (Routes | undefined)[]>();

function findRoutes(terrain: Terrain, goal: number): Routes {
  const cost = terrain.map(() => Infinity);
  const next = terrain.map(() => goal);
  cost[goal] = 0;
  const queue = [goal];
  for (const cell of queue) {
    const column = cell % COLUMNS;
    const row = Math.floor(cell / COLUMNS);
    const slowness = terrain[cell] === 'mud' ? 2 : 1;
    for (let dy = -1; dy <= 1; dy++) {
      for (let dx = -1; dx <= 1; dx++) {
        if (isSolid(terrain, column + dx, row + dy)) continue;
        if (isSolid(terrain, column + dx, row) || isSolid(terrain, column, row + dy)) continue;
        const neighbour = cell + dy * COLUMNS + dx;
        const through = cost[cell]! + slowness * (dx !== 0 && dy !== 0 ? 68 : TILE);
        if (through >= cost[neighbour]!) continue;
        cost[neighbour] = through;
        next[neighbour] = cell;
        queue.push(neighbour);
      }
    }
  }
  return { cost, next, waypoints: terrain.map(() => undefined) };
}

function routesTo(terrain: Terrain, goal: number): Routes {
  let byGoal = known.get(terrain);
  if (!byGoal) known.set(terrain, (byGoal = terrain.map(() => undefined)));
  return (byGoal[goal] ??= findRoutes(terrain, goal));
}

/** Points along a straight line, close enough together that none steps over a cell. */
export function pointsAlong(from: Point, to: Point): Point[] {
  const steps = Math.ceil(distance(from, to) / ROUTE_ROOM) || 1;
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: from.x + ((to.x - from.x) * step) / steps,
    y: from.y + ((to.y - from.y) * step) / steps,
  }));
}

function isShortcut(terrain: Terrain, from: number, to: number): boolean {
  return pointsAlong(middleOf(from), middleOf(to)).every(
    (point) => hasRoom(terrain, point, ROUTE_ROOM) && terrain[cellAt(point)] !== 'mud',
  );
}

/** The point to run at in order to reach a goal. */
export function waypoint(terrain: Terrain, from: Point, goal: Point): Point {
  const start = cellAt(from);
  const end = cellAt(goal);
  const { next, waypoints } = routesTo(terrain, end);
  let cell = waypoints[start];
  if (cell === undefined) {
    cell = next[start]!;
    while (cell !== end && isShortcut(terrain, start, next[cell]!)) cell = next[cell]!;
    waypoints[start] = cell;
  }
  return cell === end ? goal : middleOf(cell);
}

/** About how far it is to a goal on foot. */
export function routeLength(terrain: Terrain, from: Point, goal: Point): number {
  const via = waypoint(terrain, from, goal);
  return distance(from, via) + routesTo(terrain, cellAt(goal)).cost[cellAt(via)]!;
}

/** Whether the hero can walk from the centre to every cell that is not an obstacle. */
export function isConnected(terrain: Terrain): boolean {
  return routesTo(terrain, cellAt(CENTRE)).cost.every(
    (cost, cell) => cost < Infinity || isSolid(terrain, cell % COLUMNS, Math.floor(cell / COLUMNS)),
  );
}
