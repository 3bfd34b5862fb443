import type { VNode } from 'preact';
import star from '../../../assets/common/star-full.svg';
import { t } from '../../i18n/messages';
import './stars.css';

export function Stars({ count }: { count: number }): VNode {
  return (
    <span class="ttt-stars" role="img" aria-label={t('tictactoe.stars', { count })}>
      <img src={star} alt="" />
      {count}
    </span>
  );
}
