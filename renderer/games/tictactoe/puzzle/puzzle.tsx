import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import trophy from '../../../../assets/common/trophy.svg';
import coach from '../../../../assets/tictactoe/coach.svg';
import picnic from '../../../../assets/tictactoe/picnic.svg';
import { sideToMove, type Board } from '../../../../core/tictactoe/board';
import { cellName, isNumbered } from '../../../../core/tictactoe/notation';
import type { PuzzleName } from '../../../../core/tictactoe/progress';
import { useActions } from '../../../input/use-actions';
import { settings } from '../../../settings';
import { Button } from '../../../ui/button';
import { Page } from '../../../ui/page';
import { GameBoard, focusBoard } from '../board/game-board';
import { MarkIcon } from '../board/thumbnail';
import { Ending } from '../ending';
import { CellField } from '../play/cell-field';
import { t as shared } from '../strings';
import { Speech, Table } from '../table';
import { think } from '../thinker/think';
import { t } from './strings';
import { useAttempt } from './use-attempt';

interface PuzzleProps {
  name: PuzzleName;
  player: string;
  onNext: () => void;
  onBack: () => void;
}

function Solving({ name, player, puzzle, onNext, onBack }: PuzzleProps & { puzzle: Board }): VNode {
  const attempt = useAttempt(puzzle, name.depth);
  const { board, stage, movesLeft, lastMove, hint } = attempt;
  const mark = sideToMove(puzzle);
  const { coaching } = settings.value;
  const isOver = stage === 'solved' || stage === 'missed';

  useLayoutEffect(() => {
    if (stage === 'solved') void window.arcade.puzzleSolved({ player, puzzle: name });
  }, [stage]);
  const restart = (): void => {
    attempt.restart();
    focusBoard();
  };
  const askHint = (): void => {
    attempt.askHint();
    focusBoard();
  };
  useActions({ restart, undo: restart, hint: coaching && !isOver ? askHint : undefined });

  const toMenu = (
    <Button icon="back" onPress={onBack}>
      {t.toMenu}
    </Button>
  );
  const movesSeen = movesLeft + Number(stage === 'replying');
  const task = movesSeen === name.depth ? t.task(mark, name.depth) : t.goOn(movesSeen);

  return (
    <Table
      title={shared.winIn(name.depth)}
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
        <Ending result="win" title={t.solved} text={t.wellDone} picture={trophy}>
          <Button look="primary" icon="play" onPress={onNext}>
            {t.next}
          </Button>
          {toMenu}
        </Ending>
      )}
      {stage === 'missed' && (
        <Ending
          result="tie"
          title={t.missed}
          text={t.refuted(cellName(board, lastMove ?? 0), name.depth)}
          picture={coach}
        >
          <Button look="primary" icon="restart" onPress={restart}>
            {shared.tryAgain}
          </Button>
          {toMenu}
        </Ending>
      )}
      {!isOver && (
        <>
          <div>
            <h2 class="ttt-turn">
              <MarkIcon mark={mark} /> {t.number(name.number)}
            </h2>
            <p class="soft">{shared.rules(board)}</p>
          </div>
          {!isNumbered(board) && <CellField rules={board} onCell={attempt.press} />}
          <Speech text={hint === undefined ? task : t.tryCell(cellName(board, hint))} />
          {coaching && (
            <Button icon="hint" hint="hint" sound={null} onPress={askHint}>
              {shared.hint}
            </Button>
          )}
          <Button icon="restart" hint="restart" unavailable={board === puzzle} onPress={restart}>
            {t.restart}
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
    <Page title={shared.winIn(props.name.depth)} backdrop={picnic} onBack={props.onBack}>
      <p class="visually-hidden">{t.settingUp}</p>
    </Page>
  );
}
