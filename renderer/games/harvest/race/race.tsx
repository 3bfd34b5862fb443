import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { fieldOf } from '../../../../core/harvest/codes/field';
import { raceCodes } from '../../../../core/harvest/codes/race';
import type { Recording } from '../../../../core/harvest/replay/replay';
import { freshSeed } from '../../../app/fresh-seed';
import { party } from '../../../app/party/party';
import { play } from '../../../audio/speaker';
import { FieldRound } from '../play/field-round';
import { Pause } from '../play/pause';
import { Pitch } from '../play/pitch';
import { Watch } from '../watch/watch';
import { Podium } from './podium';
import { RoundCard } from './round-card';

interface RaceProps {
  onAgain: () => void;
  onLeave: () => void;
}

/** The rounds of a race, with the standings between them and the winner after. */
export function Race({ onAgain, onLeave }: RaceProps): VNode {
  const [codes] = useState(() => raceCodes(freshSeed()));
  const played = useSignal<Recording[]>([]);
  const [watched, setWatched] = useState<Recording>();

  function roundAt(code: string): FieldRound {
    function onEnd(recording: Recording): void {
      played.value = [...played.peek(), recording];
      play('win');
      const next = codes[played.peek().length];
      if (next) current.value = roundAt(next);
    }
    return new FieldRound({ field: fieldOf(code), seats: party.peek(), onEnd });
  }
  const [first] = useState(() => roundAt(codes[0] ?? ''));
  const current = useSignal(first);
  const round = current.value;
  const phase = round.life.phase.value;
  const rounds = played.value;
  const { seats } = round.life;

  if (watched) {
    return (
      <Watch
        field={watched.run.field}
        recording={watched}
        avatars={round.session.avatars}
        hats={round.session.hats}
        onLeave={() => setWatched(undefined)}
      />
    );
  }
  return (
    <Pitch current={current}>
      {phase === 'briefing' && (
        <RoundCard round={round} played={rounds} of={codes.length} onLeave={onLeave} />
      )}
      {phase === 'paused' && <Pause round={round} onLeave={onLeave} />}
      {phase === 'result' && (
        <Podium {...{ seats, rounds, onAgain, onLeave }} onWatch={setWatched} />
      )}
    </Pitch>
  );
}
