import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Field } from '../../../../core/harvest/field';
import { middleOf, placeOf, type Terrain } from '../../../../core/harvest/terrain';
import { COLUMNS, TILE } from '../../../../core/harvest/units';
import { createRandom, nextBetween, nextFloat, pick } from '../../../../core/random';
import { picture } from '../pictures';
import { MARGIN, PICTURE } from './frame';
import { patchOutline } from './patch-outline';

const PATCHES = ['mud', 'ice', 'pond'] as const;

function tile(name: string, cell: number, dx = 0, dy = 0): VNode {
  const { x, y } = middleOf(cell);
  const place = { x: x + dx - TILE / 2, y: y + dy - TILE / 2 };
  return <image href={picture(name)} {...place} width={TILE} height={TILE} />;
}

function cellsOf(terrain: Terrain, ground: Terrain[number]): number[] {
  return terrain.flatMap((other, cell) => (other === ground ? cell : []));
}

function patches({ terrain, seed, layout }: Field): VNode[] {
  const pond = layout.season === 'winter' ? ['reeds'] : ['lily', 'lily', 'reeds'];
  const details = { mud: ['mud-bubbles'], ice: ['ice-glint'], pond };
  const random = createRandom(seed);
  const nudge = (): number => nextBetween(random, -4, 4);
  return PATCHES.map((ground) => {
    const outline = patchOutline(terrain, ground, random);
    return (
      <g key={ground} class={ground}>
        {['outline', 'bank', 'inside'].map((part) => (
          <path key={part} class={part} d={outline} />
        ))}
        {cellsOf(terrain, ground)
          .filter((_, index) => index % 3 === 1 || nextFloat(random) < 0.1)
          .map((cell) => tile(pick(random, details[ground]), cell, nudge(), nudge()))}
      </g>
    );
  });
}

function fences({ terrain }: Field): VNode[] {
  const posts = cellsOf(terrain, 'fence');
  const across = posts.filter((cell) => posts.includes(cell + 1) && (cell + 1) % COLUMNS !== 0);
  const down = posts.filter((cell) => posts.includes(cell + COLUMNS));
  return [
    ...across.map((cell) => tile('fence-rail', cell, TILE / 2, 0)),
    ...down.map((cell) => tile('fence-rail-down', cell, 0, TILE / 2)),
    ...posts.map((cell) => tile('fence-post', cell)),
  ];
}

/** A beetle's route is worn into the ground, so that it can be read before the beetle comes. */
function trails({ layout }: Field): VNode[] {
  const lines = layout.enemies.flatMap((plan) => {
    const places = plan.kind === 'beetle' ? plan.route.map(placeOf) : [];
    return places.map((to, index) =>
      [places.at(index - 1) ?? to, to]
        .map(({ x, y }) => `${x},${y + 12}`)
        .sort()
        .join(' '),
    );
  });
  return [...new Set(lines)].map((points) => <polyline key={points} points={points} />);
}

/** All that stands still. It lies under the canvas, so no frame has to draw it. */
export function Ground({ field }: { field: Field }): VNode {
  return useMemo(
    () => (
      <svg
        class="harvest-ground"
        viewBox={`0 0 ${PICTURE.width} ${PICTURE.height}`}
        aria-hidden="true"
      >
        <image class="soil" href={picture(`ground-${field.layout.season}`)} {...PICTURE} />
        <g transform={`translate(${MARGIN} ${MARGIN})`}>
          {patches(field)}
          {trails(field)}
          {fences(field)}
        </g>
      </svg>
    ),
    [field.code],
  );
}
