import { freeCells, sideToMove, type Board } from '../../../../core/tictactoe/board';
import { threatOn, type Hint } from '../../../../core/tictactoe/coach';
import { cellName, isNumbered } from '../../../../core/tictactoe/notation';
import { formatList } from '../../../i18n/formats';
import { t } from '../../../i18n/messages';
import type { CellNote } from '../board/game-board';

/** What the coach says, and the cells that it points at. */
export interface Advice {
  text: string;
  notes?: Map<number, CellNote>;
  /** It gives something away, so the game counts as played with help. */
  helps?: boolean;
}

export function trainingAdvice(board: Board): Advice {
  if (board.turns.length - freeCells(board).length < 2) {
    return {
      text: `${isNumbered(board) ? t('tictactoe.play.numbers') : t('tictactoe.play.coordinates')} ${t('tictactoe.play.goal', { line: board.line })}`,
    };
  }
  const threat = threatOn(board);
  if (!threat) return { text: t('tictactoe.play.calm') };
  const { idea, cells } = threat;
  // Taking a cell of their fork is often the wrong answer to it, so none is pointed at.
  if (idea === 'block-fork') return { text: t('tictactoe.play.forkWarning'), helps: true };
  const note = idea === 'block' ? 'danger' : 'chance';
  const names = formatList(cells.map((cell) => cellName(board, cell)));
  const isOneBlock = idea === 'block' && cells.length === 1;
  return {
    text: isOneBlock
      ? t('tictactoe.play.blockAt', { cell: names })
      : `${t(`tictactoe.play.ideas.${idea}`)} ${t('tictactoe.play.lookAt', { cells: names })}`,
    notes: new Map(cells.map((cell) => [cell, note])),
    helps: true,
  };
}

function verdict(board: Board, { idea, assessment }: Hint): string | false {
  const { outcome, winIn = 0 } = assessment;
  if (outcome === undefined || idea === 'win') return false;
  if (outcome === 'tie') return t('tictactoe.play.holdsTie');
  return outcome === sideToMove(board)
    ? t('tictactoe.play.winsIn', { moves: winIn })
    : t('tictactoe.play.stillLost');
}

/** First the idea, then the cell. */
export function hintAdvice(board: Board, hint: Hint, showsCell: boolean): Advice {
  const { idea, cell, assessment } = hint;
  const isGuess = !assessment.exact && (idea !== 'block' || (showsCell && !!assessment.outcome));
  const sentences = showsCell
    ? [t('tictactoe.play.playAt', { cell: cellName(board, cell) }), verdict(board, hint)]
    : [t(`tictactoe.play.ideas.${idea}`)];
  return {
    text: [...sentences, isGuess && t('tictactoe.play.estimate')].filter(Boolean).join(' '),
    notes: showsCell ? new Map([[cell, 'best']]) : undefined,
    helps: true,
  };
}
