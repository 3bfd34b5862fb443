import type { VNode } from 'preact';
import { isOver } from '../../../../core/rps/match';
import { t } from '../../../i18n/messages';
import { Icon } from '../../../ui/icon';
import { talk } from './commentary';
import { momentOf, type Moment } from './moment';
import type { Showing } from './session';

function Verdict({ round, outcome, points }: Moment): VNode {
  const reason =
    outcome === 'draw'
      ? t(`rps.fight.same.${round.player}`)
      : t(`rps.fight.beats.${outcome === 'win' ? round.player : round.enemy}`);
  return (
    <p class={`rps-verdict ${outcome}`}>
      <b>
        {t(`rps.fight.outcomes.${outcome}`)}
        {points > 0 && ` +${points}`}
      </b>
      {reason}
    </p>
  );
}

/** The words laid over the scene. */
export function Captions({ showing }: { showing: Showing }): VNode {
  const { phase, match } = showing;
  const moment = phase === 'opening' ? undefined : momentOf(match);
  return (
    <>
      {phase !== 'shaking' && (
        <div key={match.rounds.length}>
          {moment && <Verdict {...moment} />}
          <p class={`rps-talk ${moment?.isLevelUp ? 'late' : ''}`}>{talk(showing)}</p>
        </div>
      )}
      {!isOver(match) && (
        <p class="rps-face-down">
          <Icon name="lock" />
          {t('rps.fight.faceDown')}
        </p>
      )}
    </>
  );
}
