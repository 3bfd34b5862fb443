import type { VNode } from 'preact';
import star from '../../../assets/common/star-full.svg';
import { t } from '../../i18n/messages';
import './star-count.css';

export function StarCount({ count }: { count: number }): VNode {
  return (
    <span class="star-count" role="img" aria-label={t('harvest.stars', { count })}>
      <img src={star} alt="" />
      {count}
    </span>
  );
}
