import type { VNode } from 'preact';
import { cellsOf, type Board, type Mark } from '../../../../core/tictactoe/board';
import './thumbnail.css';

/** A mark in the square of side 10 whose corner is at `x`, `y`. */
function markPath(mark: Mark, x: number, y: number): string {
  return mark === 'X'
    ? `M${x + 2.6} ${y + 2.6}l4.8 4.8m0-4.8l-4.8 4.8`
    : `M${x + 5} ${y + 2.3}a2.7 2.7 0 0 0 0 5.4a2.7 2.7 0 0 0 0-5.4`;
}

export function MarkIcon({ mark }: { mark: Mark }): VNode {
  return (
    <svg class="ttt-mark" viewBox="1 1 8 8" aria-hidden="true">
      <path class="ttt-outline" d={markPath(mark, 0, 0)} />
      <path class={mark} d={markPath(mark, 0, 0)} />
    </svg>
  );
}

/** A small still picture of a board, `--size` across. */
export function Thumbnail({ board }: { board: Board }): VNode {
  const { size } = board;
  const side = 10 * size;
  const grooves = Array.from({ length: size - 1 }, (_, line) => 10 * (line + 1)).map(
    (at) => `M${at} 0v${side}M0 ${at}h${side}`,
  );
  const marks = (mark: Mark): string =>
    cellsOf(board, mark)
      .map((cell) => markPath(mark, 10 * (cell % size), 10 * Math.floor(cell / size)))
      .join('');
  return (
    <svg class="ttt-thumbnail" viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
      <path class="ttt-grooves" d={grooves.join('')} />
      <g stroke-width={size > 9 ? 3.4 : 1.9}>
        <path class="X" d={marks('X')} />
        <path class="O" d={marks('O')} />
      </g>
    </svg>
  );
}
