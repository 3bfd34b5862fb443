import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { FieldFault } from '../../../../core/harvest/content/format/faults';
import { tilesOf } from '../../../../core/harvest/content/format/plans';
import { paceOf } from '../../../../core/harvest/maker/enemies';
import { enemyAt, letterAt, isSameTile } from '../../../../core/harvest/maker/tiles';
import type { Layout } from '../../../../core/harvest/sim/layout';
import { placeOf, type Tile } from '../../../../core/harvest/sim/terrain';
import { COLUMNS, ROWS, TILE, type Point } from '../../../../core/harvest/sim/units';
import type { Avatar, Direction } from '../../../../core/settings';
import { play } from '../../../audio/speaker';
import { t } from '../../../i18n/messages';
import { device } from '../../../input/actions';
import { useActions } from '../../../input/use-actions';
import { announce } from '../../../ui/announce';
import { PointingHand } from '../../../ui/pictures/demo';
import { FieldPicture } from './field-picture';
import { isDragged, letterName, toolPicture } from './tools';
import type { Workbench } from './workbench';

/** In tiles. A press that strays less than this is still a press, even over a tile's edge. */
const WOBBLE = 0.45;
const STEPS: Record<Direction, Tile> = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

const within = (value: number, count: number): number =>
  Math.max(0, Math.min(count - 1, Math.floor(value)));
const tileAt = ({ x, y }: Point): Tile => [within(x, COLUMNS), within(y, ROWS)];
const at = (tile: Tile): string => `translate(${placeOf(tile).x} ${placeOf(tile).y})`;

/** Each enemy's pace, the turns of its route, and how far it reaches. */
function EnemyMarks({ layout }: { layout: Layout }): VNode {
  return (
    <>
      {layout.enemies.flatMap((plan) =>
        tilesOf(plan).map((tile, index) => (
          <g transform={at(tile)}>
            {'reach' in plan && <circle class="reach" r={plan.reach} />}
            {index > 0 ? <circle class="turn" r={11} /> : <Pace pace={paceOf(plan)} />}
          </g>
        )),
      )}
    </>
  );
}

function Pace({ pace }: { pace: number }): VNode {
  return (
    <>
      {[0, 1, 2].map((pip) => (
        <circle
          key={pip}
          class={pip <= pace ? 'pip lit' : 'pip'}
          cx={15 * (pip - 1)}
          cy={32}
          r={6}
        />
      ))}
    </>
  );
}

function Cursor({ bench }: { bench: Workbench }): VNode {
  const size = TILE + 6;
  return (
    <g class={bench.stroke.value ? 'cursor down' : 'cursor'} transform={at(bench.cursor.value)}>
      <rect x={-size / 2} y={-size / 2} width={size} height={size} rx={10} />
      <image
        href={toolPicture(bench.tool.value, bench.field.value.layout)}
        x={14}
        y={-56}
        width={44}
        height={44}
      />
    </g>
  );
}

interface BoardProps {
  bench: Workbench;
  avatar: Avatar;
  faults: FieldFault[];
  /** A hand shows that the field is to be pressed. */
  isPointedAt: boolean;
}

/** The field, drawn on by a pointer, or by keys and a pad through a cursor. */
export function MakerBoard({ bench, avatar, faults, isPointedAt }: BoardProps): VNode {
  const area = useRef<HTMLDivElement>(null);
  /** The one pointer that draws, and where it landed until it has left there. */
  const held = useRef<{ id: number; landing: Point | undefined } | undefined>(undefined);
  const layout = bench.shown.value;
  const hasFocus = (): boolean => document.activeElement === area.current;

  function lift(): void {
    held.current = undefined;
    if (bench.stroke.peek()) play(bench.lift() ? 'sow' : 'refuse');
  }

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } =
      area.current?.getBoundingClientRect() ?? new DOMRect(0, 0, 1, 1);
    return { x: ((clientX - left) / width) * COLUMNS, y: ((clientY - top) / height) * ROWS };
  }

  function onDown(event: PointerEvent): void {
    if (held.current || event.button !== 0) return;
    lift();
    area.current?.setPointerCapture(event.pointerId);
    held.current = { id: event.pointerId, landing: pointOf(event) };
    bench.press((bench.cursor.value = tileAt(pointOf(event))));
  }

  function onMove(event: PointerEvent): void {
    const point = pointOf(event);
    const { id = event.pointerId, landing } = held.current ?? {};
    if (id !== event.pointerId) return;
    if (landing && Math.hypot(point.x - landing.x, point.y - landing.y) < WOBBLE) return;
    if (held.current) held.current.landing = undefined;
    else if (bench.stroke.peek()) return;
    if (!isSameTile(tileAt(point), bench.cursor.peek())) bench.cursor.value = tileAt(point);
    bench.dragTo(tileAt(point));
  }

  /** At the field's edge the focus moves on to the tools, unless a stroke is under way. */
  function move(way: Direction): boolean {
    if (!hasFocus()) return false;
    const [[column, row], [across, down]] = [bench.cursor.peek(), STEPS[way]];
    const next = tileAt({ x: column + across, y: row + down });
    if (isSameTile(next, [column, row])) return bench.stroke.peek() !== undefined;
    bench.cursor.value = next;
    bench.dragTo(next);
    const plan = layout.enemies[enemyAt(layout, next)];
    const name = plan
      ? t(`harvest.piece.${plan.kind}`)
      : letterName(letterAt(layout, next), layout);
    announce(`${name} ${next[0] + 1}, ${next[1] + 1}`);
    return true;
  }

  function confirm(): boolean {
    if (!hasFocus()) return false;
    const isDown = bench.stroke.peek() !== undefined;
    if (!isDown) bench.press(bench.cursor.peek());
    if (isDown || !isDragged(bench.tool.peek())) lift();
    return true;
  }

  useActions({
    up: () => move('up'),
    down: () => move('down'),
    left: () => move('left'),
    right: () => move('right'),
    confirm,
    back: () => bench.stroke.peek() !== undefined && lift(),
    interrupt: lift,
  });

  return (
    <div class={device.value === 'pointer' ? 'maker-board' : 'maker-board keyed'}>
      <FieldPicture layout={layout} avatar={avatar}>
        <EnemyMarks layout={layout} />
        {faults.flatMap((fault) =>
          'tile' in fault ? (
            <g class="fault" transform={at(fault.tile)}>
              <circle r={36} />
              <path d="M30 -42v11m0 9v.1" />
            </g>
          ) : (
            []
          ),
        )}
        <Cursor bench={bench} />
      </FieldPicture>
      <div
        ref={area}
        class="maker-area"
        role="application"
        aria-label={t('harvest.field')}
        tabIndex={0}
        data-main
        data-repeats
        onPointerDown={onDown}
        onPointerMove={onMove}
        onLostPointerCapture={({ pointerId }) => pointerId === held.current?.id && lift()}
        onBlur={lift}
      >
        {isPointedAt && <PointingHand x={25} y={35} />}
      </div>
    </div>
  );
}
