import type { Assessment } from '../../../../core/tictactoe/assess';
import { other, outcomeOf, sideToMove, type Board } from '../../../../core/tictactoe/board';
import type { Match } from '../../../../core/tictactoe/match';
import { cellName } from '../../../../core/tictactoe/notation';
import type { Slip } from '../../../../core/tictactoe/review';
import { t } from '../../../i18n/messages';

const NOTICEABLE_LEAN = 0.3;

function standing(board: Board, { outcome, winIn = 0, lean }: Assessment): string {
  if (outcome === 'tie')
    return outcomeOf(board) ? t('tictactoe.review.tied') : t('tictactoe.review.tie');
  if (outcome)
    return winIn === 0
      ? t('tictactoe.review.won', { mark: outcome })
      : t('tictactoe.review.winsIn', { mark: outcome, moves: winIn });
  return Math.abs(lean) < NOTICEABLE_LEAN
    ? t('tictactoe.review.level')
    : t('tictactoe.review.ahead', { mark: lean > 0 ? 'X' : 'O' });
}

/** What the coach says of a position, or of the `slip` that led to it. */
export function commentOn({ board, moves }: Match, assessment: Assessment, slip?: Slip): string {
  if (!slip)
    return (
      standing(board, assessment) + (assessment.exact ? '' : ` ${t('tictactoe.review.estimate')}`)
    );
  const mark = other(sideToMove(board));
  const cell = cellName(board, moves.at(-1) ?? 0);
  const blame = slip.exact
    ? t(`tictactoe.review.slips.${slip.kind}`, { mark, cell })
    : t(`tictactoe.review.likelySlips.${slip.kind}`, { mark, cell });
  return `${blame} ${t('tictactoe.review.better', { cell: cellName(board, slip.better) })}`;
}
