import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { other, sideToMove } from '../../../../core/tictactoe/board';
import { timeline, type Match } from '../../../../core/tictactoe/match';
import { turningPoint } from '../../../../core/tictactoe/review';
import type { Player } from '../../../../preload/payloads/files';
import { play } from '../../../audio/speaker';
import { t } from '../../../i18n/messages';
import { Button } from '../../../ui/button';
import { GameBoard } from '../board/game-board';
import { GameView } from '../play/game-view';
import { Plates } from '../play/plates';
import { Speech, Table } from '../table';
import { commentOn } from './comment';
import { Stepper } from './stepper';
import { Timeline } from './timeline';
import { useAnalysis } from './use-analysis';

interface ReviewProps {
  match: Match;
  players: readonly Player[];
  onBack: () => void;
  /** Offered just after the game, so that a review does not end the match. */
  onRematch?: () => void;
}

function Practice({
  start,
  players,
  onBack,
}: Omit<ReviewProps, 'match'> & { start: Match }): VNode {
  const [tries, setTries] = useState(0);
  const afterwards = (): VNode => (
    <>
      <Button look="primary" icon="restart" onPress={() => setTries(tries + 1)}>
        {t('tictactoe.tryAgain')}
      </Button>
      <Button icon="search" onPress={onBack}>
        {t('tictactoe.play.toReview')}
      </Button>
    </>
  );
  return <GameView key={tries} {...{ start, players, onBack, afterwards }} />;
}

/** Steps through a finished game with the coach. Nothing here changes a file. */
export function Review({ match, players, onBack, onRematch }: ReviewProps): VNode {
  const [positions] = useState(() => timeline(match));
  const [chosen, setChosen] = useState<number>();
  const [practice, setPractice] = useState<Match>();
  const steps = useAnalysis(positions, !practice);
  const last = positions.length - 1;
  const turning = turningPoint(steps) + 1;
  // Until the player steps, the review shows the turning point as soon as there is one.
  const shown = chosen ?? (turning || last);
  const position = positions[shown] ?? match;

  if (practice) {
    return <Practice start={practice} players={players} onBack={() => setPractice(undefined)} />;
  }

  const show = (step: number): void => {
    const board = positions[step]?.board;
    if (!board) return;
    play(step > shown ? `mark${other(sideToMove(board))}` : 'undo');
    setChosen(step);
  };
  const slip = steps[shown - 1]?.slip;
  const assessment = steps[shown]?.assessment;
  const isFlawless = turning === 0 && steps[0] !== undefined && shown === last;
  const comment = assessment
    ? commentOn(position, assessment, slip)
    : t('tictactoe.review.looking');
  const retried = positions[slip || shown === last ? shown - 1 : shown];

  return (
    <Table
      title={t('tictactoe.review')}
      heading={<Plates match={position} players={players} />}
      onBack={onBack}
      board={
        <GameBoard
          board={position.board}
          lastMove={position.moves.at(-1)}
          notes={slip && new Map([[slip.better, 'best']])}
        />
      }
    >
      <h2>
        {shown === 0
          ? t('tictactoe.review.start')
          : t('tictactoe.review.move', { step: shown, steps: last })}
      </h2>
      <Speech text={isFlawless ? `${comment} ${t('tictactoe.review.noSlips')}` : comment} />
      <Timeline steps={steps} shown={shown} onShow={show} />
      <Stepper shown={shown} turning={turning || undefined} last={last} onShow={show} />
      <Button
        look="primary"
        main={false}
        unavailable={!retried}
        onPress={() => setPractice(retried)}
      >
        {retried === position ? t('tictactoe.review.tryHere') : t('tictactoe.review.tryInstead')}
      </Button>
      {onRematch && (
        <Button icon="restart" onPress={onRematch}>
          {t('tictactoe.play.rematch')}
        </Button>
      )}
    </Table>
  );
}
