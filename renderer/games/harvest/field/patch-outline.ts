import type { Ground, Terrain } from '../../../../core/harvest/terrain';
import { COLUMNS, TILE, type Point } from '../../../../core/harvest/units';

const CORNER_RADIUS = 34;

interface Edge {
  from: Point;
  to: Point;
}

/** The sides of the cells of one ground that face another, each running clockwise. */
function edgesOf(terrain: Terrain, ground: Ground): Edge[] {
  const is = (x: number, y: number): boolean =>
    x >= 0 && x < COLUMNS && terrain[y * COLUMNS + x] === ground;
  return terrain.flatMap((_, cell) => {
    const x = cell % COLUMNS;
    const y = Math.floor(cell / COLUMNS);
    if (!is(x, y)) return [];
    const corner = (dx: number, dy: number): Point => ({ x: (x + dx) * TILE, y: (y + dy) * TILE });
    return [
      is(x, y - 1) ? [] : { from: corner(0, 0), to: corner(1, 0) },
      is(x + 1, y) ? [] : { from: corner(1, 0), to: corner(1, 1) },
      is(x, y + 1) ? [] : { from: corner(1, 1), to: corner(0, 1) },
      is(x - 1, y) ? [] : { from: corner(0, 1), to: corner(0, 0) },
    ].flat();
  });
}

/** Takes one closed loop out of `edges`, and gives its straight sides. */
function takeLoop(edges: Edge[]): Edge[] {
  const sides: Edge[] = [];
  for (let index = 0; index >= 0;) {
    const [edge] = edges.splice(index, 1) as [Edge];
    const last = sides.at(-1);
    if (last && (last.from.x === edge.to.x || last.from.y === edge.to.y)) last.to = edge.to;
    else sides.push(edge);
    index = edges.findIndex(({ from }) => from.x === edge.to.x && from.y === edge.to.y);
  }
  return sides;
}

/** The point on a side at which the curve round one of its ends begins. */
function inset(end: Point, other: Point): string {
  const share = Math.min(0.5, CORNER_RADIUS / Math.hypot(other.x - end.x, other.y - end.y));
  return `${end.x + (other.x - end.x) * share} ${end.y + (other.y - end.y) * share}`;
}

/** An SVG path round all the cells of one ground, with its corners rounded. */
export function patchOutline(terrain: Terrain, ground: Ground): string {
  const edges = edgesOf(terrain, ground);
  let path = '';
  while (edges.length > 0) {
    path += takeLoop(edges)
      .map(({ from, to }, index, sides) => {
        const before = sides.at(index - 1)?.from ?? from;
        return `${index === 0 ? 'M' : 'L'}${inset(from, before)}Q${from.x} ${from.y} ${inset(from, to)}`;
      })
      .join('');
    path += 'Z';
  }
  return path;
}
