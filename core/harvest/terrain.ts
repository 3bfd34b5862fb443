import { COLUMNS, lengthOf, ROWS, TILE, type Point } from './units';

/** How a map spells each kind of ground. */
export const LEGEND = { '.': 'soil', '#': 'fence', '~': 'pond', m: 'mud', i: 'ice' } as const;
export type Ground = (typeof LEGEND)[keyof typeof LEGEND];

/** The ground of each cell, row by row. */
export type Terrain = readonly Ground[];

/** A column and a row of the map, from 0. */
export type Tile = readonly [number, number];

/** How near to an obstacle or an edge the middle of a walker can come. No step may be longer. */
export const CLEARANCE = 16;

export const OPEN_MAP: readonly string[] = Array.from({ length: ROWS }, () => '.'.repeat(COLUMNS));

export function terrainOf(map: readonly string[]): Terrain {
  return [...map.join('')].map((letter) => LEGEND[letter as keyof typeof LEGEND]);
}

export function cellAt({ x, y }: Point): number {
  return Math.floor(y / TILE) * COLUMNS + Math.floor(x / TILE);
}

export function middleOf(cell: number): Point {
  return { x: ((cell % COLUMNS) + 0.5) * TILE, y: (Math.floor(cell / COLUMNS) + 0.5) * TILE };
}

export function placeOf([column, row]: Tile): Point {
  return middleOf(row * COLUMNS + column);
}

/** Fences, ponds and everything beyond the edges. */
export function isSolid(terrain: Terrain, column: number, row: number): boolean {
  if (column < 0 || column >= COLUMNS || row < 0 || row >= ROWS) return true;
  const ground = terrain[row * COLUMNS + column];
  return ground === 'fence' || ground === 'pond';
}

/** Whether a square of this half-width, at most half a tile, is free of obstacles. */
export function hasRoom(terrain: Terrain, { x, y }: Point, room: number): boolean {
  const left = Math.floor((x - room) / TILE);
  const right = Math.floor((x + room) / TILE);
  const top = Math.floor((y - room) / TILE);
  const bottom = Math.floor((y + room) / TILE);
  return !(
    isSolid(terrain, left, top) ||
    isSolid(terrain, right, top) ||
    isSolid(terrain, left, bottom) ||
    isSolid(terrain, right, bottom)
  );
}

/** Moves a walker, which slides along walls and rolls round corners. */
export function walk(terrain: Terrain, walker: Point, dx: number, dy: number): void {
  walker.x += dx;
  walker.y += dy;
  const column = Math.floor(walker.x / TILE);
  const row = Math.floor(walker.y / TILE);
  // Only the cells round the nearest corner of the grid are close enough to touch.
  const cornerX = Math.round(walker.x / TILE) * TILE;
  const cornerY = Math.round(walker.y / TILE) * TILE;
  const sideX = cornerX > walker.x ? 1 : -1;
  const sideY = cornerY > walker.y ? 1 : -1;
  const nearX = Math.abs(cornerX - walker.x) < CLEARANCE;
  const nearY = Math.abs(cornerY - walker.y) < CLEARANCE;
  const wallX = nearX && isSolid(terrain, column + sideX, row);
  const wallY = nearY && isSolid(terrain, column, row + sideY);
  if (wallX) walker.x = cornerX - sideX * CLEARANCE;
  if (wallY) walker.y = cornerY - sideY * CLEARANCE;
  if (wallX || wallY || !nearX || !nearY || !isSolid(terrain, column + sideX, row + sideY)) return;

  const gap = lengthOf(walker.x - cornerX, walker.y - cornerY);
  if (gap >= CLEARANCE) return;
  walker.x = cornerX + ((walker.x - cornerX) * CLEARANCE) / gap;
  walker.y = cornerY + ((walker.y - cornerY) * CLEARANCE) / gap;
}
