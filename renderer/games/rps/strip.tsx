import type { VNode } from 'preact';
import { outcomeOf, type Round } from '../../../core/rps/attacks';
import { t } from '../../i18n/messages';
import { Icon } from '../../ui/icon';
import { picture } from './pictures';
import './strip.css';

interface StripProps {
  label: string;
  rounds: readonly Round[];
  /** How many of the latest rounds there is room for. */
  columns: number;
}

export function describeRound(round: Round): string {
  return t('rps.fight.roundSpoken', {
    yours: t(`rps.attacks.${round.player}`),
    theirs: t(`rps.attacks.${round.enemy}`),
    outcome: outcomeOf(round),
  });
}

/** Past rounds in two aligned rows, so that a habit shows along a row or on a slant. */
export function Strip({ label, rounds, columns }: StripProps): VNode {
  const first = Math.max(0, rounds.length - columns);
  return (
    <div class="rps-strip" style={{ '--columns': columns }}>
      <div class="rps-strip-sides" aria-hidden="true">
        <span>{t('rps.fight.rival')}</span>
        <span>{t('rps.fight.you')}</span>
      </div>
      {rounds.length === 0 ? (
        <p class="soft">{t('rps.fight.noRounds')}</p>
      ) : (
        <ol aria-label={label} start={first + 1}>
          {rounds.slice(first).map((round, index) => {
            const outcome = outcomeOf(round);
            return (
              <li key={first + index} class={outcome}>
                <span class="visually-hidden">{describeRound(round)}</span>
                <img class={round.enemy} src={picture(`token-${round.enemy}`)} alt="" />
                <img class={round.player} src={picture(`token-${round.player}`)} alt="" />
                <i aria-hidden="true">
                  {outcome !== 'draw' && <Icon name={outcome === 'win' ? 'check' : 'close'} />}
                </i>
              </li>
            );
          })}
        </ol>
      )}
    </div>
  );
}
