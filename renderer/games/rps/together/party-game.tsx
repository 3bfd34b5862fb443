import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { ShowdownSoFar } from '../../../../core/rps/showdown';
import { freshSeed } from '../../../app/fresh-seed';
import { isTogether, party } from '../../../app/party/party';
import { PartyResult } from './party-result';
import { ShowdownView } from './showdown-view';

/** The party plays game after game. Their throws are remembered only until they leave. */
export function PartyGame({ onLeave }: { onLeave: () => void }): VNode | null {
  const [earlier, setEarlier] = useState<readonly ShowdownSoFar[]>([]);
  const hasParty = isTogether.value;
  useLayoutEffect(() => (hasParty ? undefined : onLeave()), [hasParty]);
  if (!hasParty) return null;

  return (
    <ShowdownView
      key={earlier.length}
      seats={party.value}
      seed={freshSeed()}
      onLeave={onLeave}
      ending={(latest) => (
        <PartyResult
          seats={party.value}
          {...{ earlier, latest, onLeave }}
          onAgain={() => setEarlier([...earlier, latest])}
        />
      )}
    />
  );
}
