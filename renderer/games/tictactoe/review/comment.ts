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
  if (!slip) return standing(board, assessment) + (assessment.exact ? '' : ` ${t.estimate}`);
  const blame = (slip.exact ? t.slips : t.likelySlips)[slip.kind];
  const played = cellName(board, moves.at(-1) ?? 0);
  return `${blame(other(sideToMove(board)), played)} ${t.better(cellName(board, slip.better))}`;
}
