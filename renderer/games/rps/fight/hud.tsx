import type { ComponentChildren, VNode } from 'preact';
import { tally } from '../../../../core/rps/attacks';
import { enemyLivesAt, PLAYER_LIVES, runAfter } from '../../../../core/rps/classic';
import { isMode, ORACLE_ROUNDS, type Match } from '../../../../core/rps/match';
import { LOSSES_ALLOWED, WINS_NEEDED } from '../../../../core/rps/rivals';
import type { PlayerProps } from '../../../app/player';
import { t } from '../../../i18n/messages';
import { Avatar, avatarUrl } from '../../../ui/avatar';
import { Hearts } from '../../../ui/tokens';
import { enemyOf } from './moment';

/** More hearts than this do not fit on a plate, and are given as a number. */
const MOST_HEARTS = 12;

interface Readings {
  own: ComponentChildren;
  theirs: ComponentChildren;
  level?: number;
  caption: string;
  value: string | number;
}

function Lives({ count, of }: { count: number; of: number }): VNode {
  if (of > MOST_HEARTS) return <b>{t('rps.fight.livesLeft', { left: count, most: of })}</b>;
  return (
    <span class={of > LOSSES_ALLOWED ? 'rps-many' : ''}>
      <Hearts count={count} of={of} />
    </span>
  );
}

function readingsOf({ contest, rounds }: Match): Readings {
  if (isMode(contest)) {
    const { lives, enemyLives, level, score } = runAfter(rounds, contest);
    return {
      own: <Lives count={lives} of={PLAYER_LIVES} />,
      theirs: <Lives count={enemyLives} of={enemyLivesAt(level, contest)} />,
      level,
      caption: t('rps.fight.score'),
      value: score,
    };
  }
  const { win, loss } = tally(rounds);
  const value = `${win} : ${loss}`;
  if (contest === 'oracle') {
    const lead = (by: number): string =>
      by > 0
        ? t('rps.fight.ahead', { by })
        : by === 0
          ? t('rps.fight.even')
          : t('rps.fight.behind', { by: -by });
    const round = Math.min(rounds.length + 1, ORACLE_ROUNDS);
    return {
      own: lead(win - loss),
      theirs: lead(loss - win),
      caption: t('rps.fight.round', { round, rounds: ORACLE_ROUNDS }),
      value,
    };
  }
  return {
    own: <Lives count={LOSSES_ALLOWED - loss} of={LOSSES_ALLOWED} />,
    theirs: <Lives count={WINS_NEEDED - win} of={WINS_NEEDED} />,
    caption: t('rps.fight.duel'),
    value,
  };
}

export function Hud({ player, match }: PlayerProps & { match: Match }): VNode {
  const { own, theirs, level, caption, value } = readingsOf(match);
  return (
    <>
      <div class="rps-plate own">
        <Avatar url={avatarUrl(player.avatar)} />
        <b class="name">{player.name}</b>
        <span class="rps-reading">{own}</span>
      </div>
      <p class="sign rps-score">
        <span>{caption}</span>
        <b key={value}>{value}</b>
      </p>
      <div class="rps-plate theirs">
        <b class="name">{t(`rps.cast.${enemyOf(match)}.name`)}</b>
        {level && (
          <p class="rps-level">
            {t('rps.fight.level')} <b>{level}</b>
          </p>
        )}
        <span class="rps-reading">{theirs}</span>
      </div>
    </>
  );
}
