import type { Assessment } from '../../../../core/tictactoe/assess';
import { other, outcomeOf, sideToMove, type Board } from '../../../../core/tictactoe/board';
import type { Match } from '../../../../core/tictactoe/match';
import { cellName } from '../../../../core/tictactoe/notation';
import type { Slip } from '../../../../core/tictactoe/review';
import { t } from './strings';

const NOTICEABLE_LEAN = 0.3;

function standing(board: Board, { outcome, winIn = 0, lean }: Assessment): string {
  if (outcome === 'tie') return outcomeOf(board) ? t.tied : t.tie;
  if (outcome) return winIn === 0 ? t.won(outcome) : t.winsIn(outcome, winIn);
  return Math.abs(lean) < NOTICEABLE_LEAN ? t.level : t.ahead(lean > 0 ? 'X' : 'O');
}

/** What the coach says of a position, or of the `slip` that led to it. */
export function commentOn({ board, moves }: Match, assessment: Assessment, slip?: Slip): string {
  const sentences = slip
    ? [
        t.slips[slip.kind](other(sideToMove(board)), cellName(board, moves.at(-1) ?? 0)),
        t.better(cellName(board, slip.better)),
      ]
    : [standing(board, assessment)];
  return [...sentences, ...((slip ?? assessment).exact ? [] : [t.estimate])].join(' ');
}
