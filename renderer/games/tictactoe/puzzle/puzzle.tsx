import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import trophy from '../../../../assets/common/trophy.svg';
import coach from '../../../../assets/tictactoe/coach.svg';
import picnic from '../../../../assets/tictactoe/picnic.svg';
import type { Attempt } from '../../../../core/tictactoe/attempt';
import { outcomeOf, sideToMove, type Board } from '../../../../core/tictactoe/board';
import { cellName, isNumbered } from '../../../../core/tictactoe/notation';
import type { PuzzleName } from '../../../../core/tictactoe/progress';
import { t } from '../../../i18n/messages';
import { useActions } from '../../../input/use-actions';
import { settings } from '../../../settings';
import { Button } from '../../../ui/button';
import { Page } from '../../../ui/page';
import { GameBoard, focusBoard } from '../board/game-board';
import { MarkIcon } from '../board/thumbnail';
import { Ending } from '../ending';
import { HintButton } from '../hint-button';
import { CellField } from '../play/cell-field';
import { Speech, Table } from '../table';
import { think } from '../thinker/think';
import { useAttempt } from './use-attempt';

interface PuzzleProps {
  name: PuzzleName;
  onSolved: (name: PuzzleName) => void;
  onNext: () => void;
  onBack: () => void;
}

function whyMissed({ board, lastMove = 0 }: Attempt, moves: number): string {
  const outcome = outcomeOf(board);
  const cell = cellName(board, lastMove);
  if (outcome === 'tie') return t('tictactoe.puzzle.tied');
  return outcome
    ? t('tictactoe.puzzle.lost', { cell })
    : t('tictactoe.puzzle.refuted', { cell, moves });
}

function Solving({
  name,
  puzzle,
  onSolved,
  onNext,
  onBack,
}: PuzzleProps & { puzzle: Board }): VNode {
  const attempt = useAttempt(puzzle, name.depth);
  const { board, stage, movesLeft, lastMove, hint } = attempt;
  const mark = sideToMove(puzzle);
  const { coaching } = settings.value;
  const isOver = stage === 'solved' || stage === 'missed';

  useLayoutEffect(() => {
    if (stage === 'solved') onSolved(name);
  }, [stage]);
  const restart = (): void => {
    attempt.restart();
    focusBoard();
  };

  useActions({ restart, undo: restart });

  const toMenu = (
    <Button icon="back" onPress={onBack}>
      {t('tictactoe.puzzle.toMenu')}
    </Button>
  );
  const movesSeen = movesLeft + Number(stage === 'replying');
  const task =
    movesSeen === name.depth
      ? t('tictactoe.puzzle.task', { mark, moves: name.depth })
      : t('tictactoe.puzzle.goOn', { moves: movesSeen });

  return (
    <Table
      title={t('tictactoe.winIn', { moves: name.depth })}
      onBack={onBack}
      board={
        <GameBoard
          board={board}
          lastMove={lastMove}
          notes={hint === undefined ? undefined : new Map([[hint, 'best']])}
          isOpen={stage === 'asking'}
          onPress={isOver ? undefined : attempt.press}
        />
      }
    >
      {stage === 'solved' && (
        <Ending
          result="win"
          title={t('tictactoe.puzzle.solved')}
          text={t('tictactoe.puzzle.wellDone')}
          picture={trophy}
          counts
        >
          <Button look="primary" icon="play" onPress={onNext}>
            {t('tictactoe.puzzle.next')}
          </Button>
          {toMenu}
        </Ending>
      )}
      {stage === 'missed' && (
        <Ending
          result="tie"
          title={t('tictactoe.puzzle.missed')}
          text={whyMissed(attempt, name.depth)}
          picture={coach}
        >
          <Button look="primary" icon="restart" onPress={restart}>
            {t('tictactoe.tryAgain')}
          </Button>
          {toMenu}
        </Ending>
      )}
      {!isOver && (
        <>
          <div>
            <h2 class="ttt-turn">
              <MarkIcon mark={mark} /> {t('tictactoe.puzzle.number', { number: name.number })}
            </h2>
            <p class="soft">{t('tictactoe.rules', { size: board.size, line: board.line })}</p>
          </div>
          {!isNumbered(board) && <CellField rules={board} onCell={attempt.press} />}
          <Speech
            text={
              hint === undefined
                ? task
                : t('tictactoe.puzzle.tryCell', { cell: cellName(board, hint) })
            }
          />
          {coaching && (
            <HintButton rules={board} onAsk={attempt.askHint} afterPress={focusBoard}>
              {t('tictactoe.hint')}
            </HintButton>
          )}
          <Button icon="restart" hint="restart" unavailable={board === puzzle} onPress={restart}>
            {t('tictactoe.puzzle.restart')}
          </Button>
        </>
      )}
    </Table>
  );
}

export function Puzzle(props: PuzzleProps): VNode {
  const [puzzle, setPuzzle] = useState<Board>();
  useLayoutEffect(() => think('puzzle', props.name, setPuzzle), []);
  if (puzzle) return <Solving {...props} puzzle={puzzle} />;
  return (
    <Page
      title={t('tictactoe.winIn', { moves: props.name.depth })}
      backdrop={picnic}
      onBack={props.onBack}
    >
      <p class="visually-hidden">{t('tictactoe.puzzle.settingUp')}</p>
    </Page>
  );
}
