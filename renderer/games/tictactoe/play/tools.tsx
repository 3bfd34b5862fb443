import type { VNode } from 'preact';
import { botNamed } from '../../../../core/names';
import { sideToMove } from '../../../../core/tictactoe/board';
import { botToMove, playerOf, redo, undo, type Match } from '../../../../core/tictactoe/match';
import { cellName, isNumbered } from '../../../../core/tictactoe/notation';
import type { Player } from '../../../../preload/payloads/files';
import { t } from '../../../i18n/messages';
import { useActions } from '../../../input/use-actions';
import { Button } from '../../../ui/button';
import { Toggle } from '../../../ui/toggle';
import { focusBoard } from '../board/game-board';
import { MarkIcon } from '../board/thumbnail';
import { HintButton } from '../hint-button';
import { faceOf } from '../people';
import { Name, Speech, useAnnounced } from '../table';
import { CellField } from './cell-field';
import type { Session } from './session';
import type { Coach } from './use-coach';

interface ToolsProps {
  session: Session;
  coach: Coach | undefined;
  players: readonly Player[];
}

function turnText(match: Match): string {
  if (botToMove(match)) return t('tictactoe.play.thinking');
  if (botNamed(match.x) || botNamed(match.o)) return t('tictactoe.play.yourTurn');
  return t('tictactoe.play.turnOf', { name: playerOf(match, sideToMove(match.board)) });
}

/** The panel while the game goes on. */
export function Tools({ session, coach, players }: ToolsProps): VNode {
  const match = session.match.value;
  const { board, training: isTraining = false } = match;
  const mover = sideToMove(board);
  const lastMove = match.moves.at(-1);
  const isBotsTurn = botToMove(match) !== undefined;
  useAnnounced(isBotsTurn ? undefined : turnText(match));
  useActions({ undo: () => session.undo(), redo: () => session.redo() });

  return (
    <>
      <div>
        <h2 class="ttt-turn">
          <MarkIcon mark={mover} /> <Name name={turnText(match)} />
        </h2>
        <p class="soft">
          {t('tictactoe.rules', { size: board.size, line: board.line })}
          {!isNumbered(board) && <br />}
          {!isNumbered(board) &&
            (lastMove === undefined
              ? '\u00a0'
              : t('tictactoe.play.lastMove', { cell: cellName(board, lastMove) }))}
        </p>
      </div>
      {!isNumbered(board) && <CellField rules={board} onCell={(cell) => session.press(cell)} />}
      {coach ? (
        <Speech
          text={
            coach.advice?.text ??
            (isTraining ? t('tictactoe.play.watching') : t('tictactoe.play.idle'))
          }
          isQuiet={!coach.advice}
        />
      ) : (
        <img
          key={mover}
          class="ttt-portrait"
          src={faceOf(playerOf(match, mover), players)}
          alt=""
        />
      )}
      {coach && (
        <HintButton
          rules={board}
          unavailable={isBotsTurn}
          onAsk={coach.askHint}
          afterPress={() => coach.hintsAsked > 0 && focusBoard()}
        >
          {coach.hintsAsked > 0 ? t('tictactoe.play.showCell') : t('tictactoe.hint')}
        </HintButton>
      )}
      <div class="ttt-buttons">
        <Button
          icon="undo"
          repeats
          hint="undo"
          sound={null}
          unavailable={!undo(match)}
          onPress={() => session.undo()}
        >
          {t('tictactoe.play.undo')}
        </Button>
        <Button
          icon="redo"
          repeats
          label={t('tictactoe.play.redo')}
          hint="redo"
          sound={null}
          unavailable={!redo(match)}
          onPress={() => session.redo()}
        />
      </div>
      {coach && (
        <Toggle isOn={isTraining} onChange={(isOn) => session.setTraining(isOn)}>
          {t('tictactoe.play.training')}
        </Toggle>
      )}
      {coach && isNumbered(board) && (
        <Toggle isOn={coach.showsOutcomes} onChange={coach.setOutcomes}>
          {t('tictactoe.play.outcomes')}
        </Toggle>
      )}
    </>
  );
}
