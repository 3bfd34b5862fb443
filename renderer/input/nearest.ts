import type { Direction } from '../../core/settings';

export type Box = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

/** Straying sideways counts for this much more than distance ahead. */
const SIDEWAYS_COST = 4;
const OFF_CENTRE_COST = 0.1;

/** A box as seen when looking along `way`: `near` and `far` grow ahead. */
function turned(box: Box, way: Direction): { near: number; far: number; from: number; to: number } {
  const { left, right, top, bottom } = box;
  if (way === 'right') return { near: left, far: right, from: top, to: bottom };
  if (way === 'left') return { near: -right, far: -left, from: top, to: bottom };
  if (way === 'down') return { near: top, far: bottom, from: left, to: right };
  return { near: -bottom, far: -top, from: left, to: right };
}

/** The index of the box that a player would expect to reach from `origin`, or -1. */
export function nearest(origin: Box, boxes: readonly Box[], way: Direction): number {
  const start = turned(origin, way);
  const costs = boxes.map((box) => {
    const end = turned(box, way);
    if (end.near < (start.near + start.far) / 2 || end.far <= start.far) return Infinity;
    const ahead = Math.max(0, end.near - start.far);
    const sideways = Math.max(0, end.from - start.to, start.from - end.to);
    const offCentre = Math.abs(end.from + end.to - start.from - start.to) / 2;
    return ahead + sideways * SIDEWAYS_COST + offCentre * OFF_CENTRE_COST;
  });
  const least = Math.min(...costs);
  return least === Infinity ? -1 : costs.indexOf(least);
}
