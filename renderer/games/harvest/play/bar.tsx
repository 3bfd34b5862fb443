import type { VNode } from 'preact';
import { t } from '../../../i18n/messages';
import { device } from '../../../input/actions';
import { HintLine } from '../../../ui/key-hint';
import { Stars } from '../../../ui/tokens';
import { AssistedMark } from '../assisted-mark';
import { fieldName } from '../format';
import type { Attempt } from './attempt';

/** The star for beating the par, which empties when that time is up. */
function Par({ attempt, par }: { attempt: Attempt; par: number }): VNode {
  const left = Math.max(0, par - attempt.session.status.value.secondsPlayed);
  return (
    <span class="par">
      <Stars count={left > 0 ? 1 : 0} of={1} /> {t('harvest.play.parLeft', { seconds: left })}
    </span>
  );
}

/** The line under the field: where the player is, and how to steer. */
export function Bar({ attempt }: { attempt: Attempt }): VNode {
  const { field } = attempt;
  return (
    <p class="harvest-bar">
      <b>{fieldName(field)}</b>
      <AssistedMark when={attempt.isAssisted.value} />
      {field.level && <Par attempt={attempt} par={field.level.par} />}
      {device.value === 'pointer' ? (
        t('harvest.holdPointer')
      ) : (
        <>
          <HintLine hint="move">{t('harvest.move')}</HintLine>
          <HintLine hint="pause">{t('harvest.play.pause')}</HintLine>
        </>
      )}
    </p>
  );
}
