import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import coachFace from '../../../../assets/tictactoe/coach.svg';
import { botNamed } from '../../../../core/names';
import { outcomeOf, winningLines, type Outcome } from '../../../../core/tictactoe/board';
import { botToMove, playerOf, type Match } from '../../../../core/tictactoe/match';
import { cellName } from '../../../../core/tictactoe/notation';
import type { Player } from '../../../../preload/payloads/files';
import { formatList } from '../../../i18n/formats';
import { t } from '../../../i18n/messages';
import { GameBoard } from '../board/game-board';
import { Ending } from '../ending';
import { faceOf, shownName } from '../people';
import { Table } from '../table';
import { Plates, SeriesScore } from './plates';
import { Session } from './session';
import { Tools } from './tools';
import { useCoach } from './use-coach';

interface GameViewProps {
  start: Match;
  players: readonly Player[];
  /** Hears every change. A game without it is practice, and nothing is kept. */
  onChange?: (match: Match) => void;
  onBack: () => void;
  /** The buttons to offer when the game is over. */
  afterwards: (match: Match) => ComponentChildren;
}

function Result(props: GameViewProps & { match: Match; outcome: Outcome }): VNode {
  const { match, outcome, players, onChange, afterwards } = props;
  const { board } = match;
  const cells = winningLines(board)[0]?.map((cell) => cellName(board, cell));
  const how = cells
    ? t('tictactoe.play.line', {
        cells: cells.length > 5 ? `${cells[0]}–${cells.at(-1)}` : formatList(cells),
      })
    : t('tictactoe.play.boardFull');
  const text = onChange ? how : `${how} ${t('tictactoe.play.notCounted')}`;
  const counts = onChange !== undefined;
  if (outcome === 'tie') {
    return (
      <Ending
        result="tie"
        title={t('tictactoe.play.tie')}
        text={text}
        counts={counts}
        picture={coachFace}
      >
        {afterwards(match)}
      </Ending>
    );
  }
  const winner = playerOf(match, outcome);
  const beatsBot = !botNamed(winner) && [match.x, match.o].some(botNamed);
  return (
    <Ending
      result={botNamed(winner) ? 'loss' : 'win'}
      title={
        beatsBot
          ? t('tictactoe.play.youWin')
          : t('tictactoe.play.wins', { name: shownName(winner) })
      }
      text={text}
      counts={counts}
      picture={faceOf(winner, players)}
    >
      {afterwards(match)}
    </Ending>
  );
}

/** One game from `start` to its end. Give it a new `key` for the next. */
export function GameView(props: GameViewProps): VNode {
  const { start, players, onChange, onBack } = props;
  const [session] = useState(() => new Session(start, (changed) => onChange?.(changed)));
  useLayoutEffect(() => session.run(), [session]);
  const match = session.match.value;
  const { board } = match;
  const outcome = outcomeOf(board);
  const isOpen = !outcome && !botToMove(match);

  const coach = useCoach(board, isOpen, match.training ?? false);
  const helps = coach?.showsOutcomes || coach?.advice?.helps;
  useLayoutEffect(() => {
    if (helps) session.markHelped();
  }, [helps]);

  return (
    <Table
      title={onChange ? t('game.tictactoe') : t('tictactoe.play.practice')}
      heading={
        onChange && (
          <Plates match={match} players={players}>
            <SeriesScore match={match} />
          </Plates>
        )
      }
      onBack={onBack}
      board={
        <GameBoard
          board={board}
          lastMove={match.moves.at(-1)}
          notes={coach?.advice?.notes}
          isOpen={isOpen}
          onPress={outcome ? undefined : (cell) => session.press(cell)}
        />
      }
    >
      {outcome ? (
        <Result {...props} match={match} outcome={outcome} />
      ) : (
        <Tools session={session} coach={coach} players={players} />
      )}
    </Table>
  );
}
