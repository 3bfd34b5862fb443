import type { VNode } from 'preact';
import star from '../../../assets/common/star-full.svg';
import { openHub } from '../../app/navigation';
import { isNotSaving } from '../../app/round/unsaved';
import { hasSunSet } from '../../app/sunset';
import { formatNumber } from '../../i18n/formats';
import { t } from '../../i18n/messages';
import { Button, type ButtonProps } from '../../ui/controls/button';

export function StarCount({ count }: { count: number }): VNode {
  return (
    <b class="cup-stars" role="img" aria-label={t('together.cup.stars', { count })}>
      <img src={star} alt="" />
      {formatNumber(count)}
    </b>
  );
}

/** After sunset it says good night, and the cup waits for another day. */
export function WayOn({ children, ...button }: ButtonProps): VNode {
  const bedtime: ButtonProps = { icon: 'moon', onPress: openHub };
  return (
    <Button class="cup-on" look="primary" hint="confirm" {...(hasSunSet.value ? bedtime : button)}>
      {hasSunSet.value ? t('sunset.goodNight') : children}
    </Button>
  );
}

export function UnsavedNote(): VNode | null {
  return isNotSaving.value ? (
    <p class="well problem cup-unsaved">{t('together.cup.unsaved')}</p>
  ) : null;
}
