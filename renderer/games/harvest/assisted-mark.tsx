import type { VNode } from 'preact';
import { Icon } from '../../ui/icon';
import { t } from './strings';
import './assisted-mark.css';

/** Stands beside a result that was played at the slower speed. */
export function AssistedMark({ when }: { when: boolean | undefined }): VNode | null {
  if (!when) return null;
  return (
    <span class="assisted-mark" role="img" aria-label={t.assisted} title={t.assisted}>
      <Icon name="snail" />
    </span>
  );
}
