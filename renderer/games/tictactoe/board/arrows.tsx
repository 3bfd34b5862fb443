import type { VNode } from 'preact';

export interface Arrow {
  /** Without it, the arrow is a short one that only points. */
  from?: number;
  to: number;
}

/** Lengths are in cells, but never so small a share of the board that they are hard to see. */
function outline(size: number, { from, to }: Arrow): { points: string; transform: string } {
  const place = (cell: number): [number, number] => [
    (cell % size) + 0.5,
    Math.floor(cell / size) + 0.5,
  ];
  const unit = Math.max(1, size / 5);
  const [x, y] = place(to);
  const inwards = (at: number): number => at + (at > size / 2 ? -0.65 : 0.65) * unit;
  const [fromX, fromY] = from === undefined ? [inwards(x), inwards(y)] : place(from);
  const tip = 0.27;
  const tail = Math.hypot(fromX - x, fromY - y) - (from === undefined ? 0 : 0.25);
  const scale = Math.min(unit, (tail - tip) / 0.4);
  const [neck, shaft, barb] = [tip + 0.24 * scale, 0.05 * scale, 0.15 * scale];
  const half = [
    [neck, barb],
    [neck, shaft],
    [tail, shaft],
  ] as const;
  const mirrored = half.toReversed().map(([along, across]) => [along, -across]);
  const degrees = (Math.atan2(fromY - y, fromX - x) * 180) / Math.PI;
  return {
    points: [[tip, 0], ...half, ...mirrored].join(' '),
    transform: `translate(${x} ${y}) rotate(${degrees})`,
  };
}

/** The coach's arrows, over the cells. */
export function Arrows({ size, arrows }: { size: number; arrows: readonly Arrow[] }): VNode {
  return (
    <svg class="ttt-arrows" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
      {arrows.map((arrow) => (
        <polygon key={`${arrow.from} ${arrow.to}`} {...outline(size, arrow)} />
      ))}
    </svg>
  );
}
