import type { VNode } from 'preact';
import { botNamed } from '../../../../core/names';
import { sideToMove } from '../../../../core/tictactoe/board';
import { botToMove, playerOf, redo, undo, type Match } from '../../../../core/tictactoe/match';
import { cellName, isNumbered } from '../../../../core/tictactoe/notation';
import type { Player } from '../../../../preload/payloads/files';
import { useActions } from '../../../input/use-actions';
import { Button } from '../../../ui/button';
import { Toggle } from '../../../ui/toggle';
import { focusBoard } from '../board/game-board';
import { MarkIcon } from '../board/thumbnail';
import { faceOf } from '../people';
import { t as shared } from '../strings';
import { Name, Speech, useAnnounced } from '../table';
import { CellField } from './cell-field';
import type { Session } from './session';
import { t } from './strings';
import type { Coach } from './use-coach';

interface ToolsProps {
  session: Session;
  coach: Coach | undefined;
  players: readonly Player[];
}

function turnText(match: Match): string {
  if (botToMove(match)) return t.thinking;
  if (botNamed(match.x) || botNamed(match.o)) return t.yourTurn;
  return t.turnOf(playerOf(match, sideToMove(match.board)));
}

/** The panel while the game goes on. */
export function Tools({ session, coach, players }: ToolsProps): VNode {
  const match = session.match.value;
  const { board } = match;
  const mover = sideToMove(board);
  const lastMove = match.moves.at(-1);
  const isBotsTurn = botToMove(match) !== undefined;
  useAnnounced(isBotsTurn ? undefined : turnText(match));
  useActions({ undo: () => session.undo(), redo: () => session.redo(), hint: coach?.askHint });

  const askHint = (): void => {
    coach?.askHint();
    if (coach?.hintsAsked) focusBoard();
  };

  return (
    <>
      <div>
        <h2 class="ttt-turn">
          <MarkIcon mark={mover} /> <Name name={turnText(match)} />
        </h2>
        <p class="soft">
          {shared.rules(board)}
          {!isNumbered(board) && <br />}
          {!isNumbered(board) &&
            (lastMove === undefined ? '\u00a0' : t.lastMove(cellName(board, lastMove)))}
        </p>
      </div>
      {!isNumbered(board) && <CellField rules={board} onCell={(cell) => session.press(cell)} />}
      {coach ? (
        <Speech
          text={coach.advice?.text ?? (coach.isTraining ? t.watching : t.idle)}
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
        <Button icon="hint" hint="hint" sound={null} unavailable={isBotsTurn} onPress={askHint}>
          {coach.hintsAsked > 0 ? t.showCell : shared.hint}
        </Button>
      )}
      <div class="ttt-buttons">
        <Button
          icon="undo"
          hint="undo"
          sound={null}
          unavailable={!undo(match)}
          onPress={() => session.undo()}
        >
          {t.undo}
        </Button>
        <Button
          icon="redo"
          label={t.redo}
          hint="redo"
          sound={null}
          unavailable={!redo(match)}
          onPress={() => session.redo()}
        />
      </div>
      {coach && (
        <Toggle isOn={coach.isTraining} onChange={coach.setTraining}>
          {t.training}
        </Toggle>
      )}
      {coach && isNumbered(board) && (
        <Toggle isOn={coach.showsOutcomes} onChange={coach.setOutcomes}>
          {t.outcomes}
        </Toggle>
      )}
    </>
  );
}
