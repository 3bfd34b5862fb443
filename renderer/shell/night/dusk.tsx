import type { VNode } from 'preact';
import moon from '../../../assets/scenes/sunset-moon.svg';
import { hasSunSet, isNight } from '../../app/sunset';
import { t } from '../../i18n/messages';
import './night.css';

/** Tells, without getting in the way, that the round in progress is the last. */
export function Dusk(): VNode | null {
  if (!hasSunSet.value || isNight.value) return null;
  return (
    <div class="dusk" role="status">
      <img src={moon} alt={t('sunset.lastRound')} />
    </div>
  );
}
