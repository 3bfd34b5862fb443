import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Match } from '../../../../core/tictactoe/match';
import { t } from '../../../i18n/messages';
import { Ending } from '../ending';
import type { Sides } from '../people';
import { GameView } from '../play/game-view';
import { verdictOn } from '../play/verdict';

interface PracticeProps {
  start: Match;
  sides: Sides;
  onBack: () => void;
}

/** Playing on from a position of a review. Nothing is kept. */
export function Practice({ start, sides, onBack }: PracticeProps): VNode {
  const [tries, setTries] = useState(0);
  const ending = (match: Match): VNode => (
    <Ending
      {...verdictOn(match, sides)}
      main={{ text: t('tictactoe.tryAgain'), icon: 'restart', onPress: () => setTries(tries + 1) }}
      second={{ text: t('tictactoe.review'), icon: 'search', onPress: onBack }}
      onBack={onBack}
    >
      <p>{t('tictactoe.play.notCounted')}</p>
    </Ending>
  );
  return <GameView key={tries} kind="practice" {...{ start, sides, onBack, ending }} />;
}
