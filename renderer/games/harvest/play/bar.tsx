import type { VNode } from 'preact';
import { device } from '../../../input/actions';
import { HintLine } from '../../../ui/key-hint';
import { Stars } from '../../../ui/tokens';
import { AssistedMark } from '../assisted-mark';
import { fieldName } from '../format';
import { t as shared } from '../strings';
import type { Attempt } from './attempt';
import { t } from './strings';

/** The star for beating the par, which empties when that time is up. */
function Par({ attempt, par }: { attempt: Attempt; par: number }): VNode {
  const left = Math.max(0, par - attempt.session.status.value.secondsPlayed);
  return (
    <span class="par">
      <Stars count={left > 0 ? 1 : 0} of={1} /> {t.parLeft(left)}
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
        shared.holdPointer
      ) : (
        <>
          <HintLine hint="move">{shared.move}</HintLine>
          <HintLine hint="pause">{t.pause}</HintLine>
        </>
      )}
    </p>
  );
}
