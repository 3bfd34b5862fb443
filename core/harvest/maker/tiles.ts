import { START_TILES } from '../content/format/faults';
import { tilesOf } from '../content/format/plans';
import type { Layout } from '../sim/layout';
import { MARKS, tileOf, type Tile } from '../sim/terrain';
import { COLUMNS, ROWS } from '../sim/units';

export const SOIL = '.';
export const ALL_TILES = Array.from({ length: COLUMNS * ROWS }, (_, cell) => tileOf(cell));

export const isSameTile = (a: Tile, b: Tile): boolean => a[0] === b[0] && a[1] === b[1];
const isStartTile = (tile: Tile): boolean => START_TILES.some((start) => isSameTile(start, tile));

export function letterAt({ map }: Layout, [column, row]: Tile): string {
  return map[row]![column]!;
}

export const hasMarkAt = (layout: Layout, tile: Tile): boolean =>
  MARKS.includes(letterAt(layout, tile));

export function withLetter(layout: Layout, [column, row]: Tile, letter: string): Layout {
  const line = layout.map[row]!;
  return {
    ...layout,
    map: layout.map.with(row, line.slice(0, column) + letter + line.slice(column + 1)),
  };
}

export function withoutLetter(layout: Layout, letter: string): Layout {
  return { ...layout, map: layout.map.map((row) => row.replaceAll(letter, SOIL)) };
}

export function countLetter({ map }: Layout, letter: string): number {
  return map.join('').split(letter).length - 1;
}

/** The index of the enemy that starts or turns on a tile, or -1. */
export function enemyAt({ enemies }: Layout, tile: Tile): number {
  return enemies.findLastIndex((plan) => tilesOf(plan).some((own) => isSameTile(own, tile)));
}

export const isFree = (layout: Layout, tile: Tile): boolean =>
  !isStartTile(tile) && !hasMarkAt(layout, tile) && enemyAt(layout, tile) < 0;

/** The tiles after `from` up to `to`, each beside the last, so that a quick stroke leaves no gap. */
export function tilesBetween([fromColumn, fromRow]: Tile, [toColumn, toRow]: Tile): Tile[] {
  const [across, down] = [toColumn - fromColumn, toRow - fromRow];
  const steps = Math.abs(across) + Math.abs(down);
  return Array.from({ length: steps }, (_, index): Tile => {
    const sideways = Math.round((Math.abs(across) * (index + 1)) / steps);
    return [
      fromColumn + Math.sign(across) * sideways,
      fromRow + Math.sign(down) * (index + 1 - sideways),
    ];
  });
}
