import { LIMITS } from '../content/format/limits';
import { countMarks } from '../content/format/read-layout';
import type { EnemyPlan } from '../sim/enemies';
import { BALE_WAYS } from '../sim/fixtures/bale-ways';
import type { Layout } from '../sim/layout';
import { isSolid, terrainOf, type Tile } from '../sim/terrain';
import { COLUMNS, ROWS } from '../sim/units';
import { withEnemyMoved, withEnemyStroke } from './enemies';
import { completed, neededIn, withLetterNear, withSpotsFilled } from './needs';
import {
  countLetter,
  enemyAt,
  hasMarkAt,
  isSameTile,
  letterAt,
  SOIL,
  withLetter,
  withoutLetter,
  isFree,
} from './tiles';

export type MakerTool =
  | { kind: 'ground' | 'mark'; letter: string }
  | { kind: 'enemy'; enemy: EnemyPlan['kind'] }
  | { kind: 'hand' | 'eraser' };

/** A current flows, and a bale rolls, the way that it was drawn. A press turns it clockwise. */
const CURRENTS = '^>v<';
const BALES = Object.keys(BALE_WAYS).join('');
const BURROWS = '12';

/** Up, right, down or left, from 0. */
function wayOf([fromColumn, fromRow]: Tile, [column, row]: Tile): number {
  if (column !== fromColumn) return column > fromColumn ? 1 : 3;
  return row > fromRow ? 2 : 0;
}

const turnedIn = (ways: string, letter: string): string =>
  ways[(ways.indexOf(letter) + 1) % ways.length]!;

function groundFor(layout: Layout, letter: string, stroke: readonly Tile[], index: number): string {
  if (!CURRENTS.includes(letter)) return letter;
  const [before, tile, next] = [stroke[index - 1], stroke[index]!, stroke[index + 1]];
  if (next ?? before) return CURRENTS[next ? wayOf(tile, next) : wayOf(before!, tile)]!;
  const old = letterAt(layout, tile);
  return CURRENTS.includes(old) ? turnedIn(CURRENTS, old) : letter;
}

/** Ground goes round things. An obstacle also goes round the start and the enemies. */
function painted(layout: Layout, letter: string, stroke: readonly Tile[]): Layout {
  const isObstacle = isSolid(terrainOf([letter]), 0, 0);
  const takes = (tile: Tile): boolean =>
    isObstacle ? isFree(layout, tile) : !hasMarkAt(layout, tile);
  return stroke.reduce(
    (next, tile, index) =>
      takes(tile) ? withLetter(next, tile, groundFor(layout, letter, stroke, index)) : next,
    layout,
  );
}

function erased(layout: Layout, tile: Tile): Layout {
  const enemy = enemyAt(layout, tile);
  if (enemy >= 0) return { ...layout, enemies: layout.enemies.toSpliced(enemy, 1) };
  const letter = letterAt(layout, tile);
  if (BURROWS.includes(letter)) return withoutLetter(layout, letter);
  const isLastNeeded = neededIn(layout).includes(letter) && countLetter(layout, letter) === 1;
  return isLastNeeded ? layout : withLetter(layout, tile, SOIL);
}

function moved(layout: Layout, stroke: readonly Tile[]): Layout {
  const from = stroke[0]!;
  if (enemyAt(layout, from) >= 0) return withEnemyMoved(layout, stroke);
  if (!hasMarkAt(layout, from)) return layout;
  const lifted = withLetter(layout, from, SOIL);
  return withLetter(
    lifted,
    stroke.findLast((tile) => isFree(lifted, tile)) ?? from,
    letterAt(layout, from),
  );
}

/** A burrow is dug from a stroke's first tile to its last, or else to the far side of the field. */
function dug(layout: Layout, letter: string, stroke: readonly Tile[]): Layout {
  const filled = withoutLetter(layout, letter);
  if (countMarks(filled.map) + 2 > LIMITS.marks.most) return layout;
  const [from, to] = [stroke[0]!, stroke.findLast((tile) => isFree(filled, tile))!];
  const begun = withLetter(filled, from, letter);
  if (!isSameTile(from, to)) return withLetter(begun, to, letter);
  return withLetterNear(begun, letter, [COLUMNS - 1 - from[0], ROWS - 1 - from[1]]);
}

function put(layout: Layout, letter: string, stroke: readonly Tile[]): Layout {
  const first = stroke[0]!;
  const old = letterAt(layout, first);
  if (stroke.length === 1 && BALES.includes(letter) && BALES.includes(old))
    return withLetter(layout, first, turnedIn(BALES, old));
  if (!isFree(layout, first)) return moved(layout, stroke);
  if (BURROWS.includes(letter)) return dug(layout, letter, stroke);
  // A level hides one acorn, so a new one takes the old one's place.
  const before = letter === '*' ? withoutLetter(layout, letter) : layout;
  if (countMarks(before.map) >= LIMITS.marks.most) return layout;
  if (BALES.includes(letter) && stroke[1])
    return withLetter(before, first, BALES[wayOf(first, stroke[1])]!);
  return withLetter(
    before,
    stroke.findLast((tile) => isFree(before, tile))!,
    letter,
  );
}

function drawn(layout: Layout, tool: MakerTool, stroke: readonly Tile[]): Layout {
  switch (tool.kind) {
    case 'ground':
      return painted(layout, tool.letter, stroke);
    case 'mark':
      return put(layout, tool.letter, stroke);
    case 'enemy':
      return withEnemyStroke(layout, tool.enemy, stroke);
    case 'eraser':
      return stroke.reduce(erased, layout);
    case 'hand':
      return moved(layout, stroke);
  }
}

/** A layout after a press on one tile, or a drag over several. It stays within the limits. */
export function withStroke(layout: Layout, tool: MakerTool, stroke: readonly Tile[]): Layout {
  const after = completed(drawn(layout, tool, stroke));
  return countLetter(after, 'o') === countLetter(layout, 'o') ? after : withSpotsFilled(after);
}
