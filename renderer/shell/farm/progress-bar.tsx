import type { VNode } from 'preact';
import type { Errand } from '../../../core/awards/nearest';
import { t } from '../../i18n/messages';
import './progress-bar.css';

export function ProgressBar({ goal: { need }, done }: Errand): VNode {
  return (
    <span class="award-progress" style={{ '--done': `${(100 * done) / need}%` }}>
      {t('farm.progress', { done, need })}
    </span>
  );
}
