import { useComputed, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { fieldOf, type Field } from '../../../../core/harvest/field';
import { levelAfter } from '../../../../core/harvest/levels';
import type { Progress } from '../../../../core/harvest/progress';
import type { Recording, Replay } from '../../../../core/harvest/replay';
import { Page } from '../../../ui/page';
import { freshCode } from '../codes';
import { FieldView } from '../field/field-view';
import { fieldName } from '../format';
import { Hud } from '../hud';
import { picture } from '../pictures';
import type { Choice } from '../view';
import { Watch } from '../watch/watch';
import { Attempt } from './attempt';
import { Bar } from './bar';
import { Briefing } from './briefing';
import { Pause } from './pause';
import { Result } from './result';
import { RunningKeys } from './running-keys';
import { heldCommand } from './steering';
import './play.css';

interface PlayProps {
  choice: Choice;
  progress: Progress;
  /** Says whether the run was kept. */
  record: (replay: Replay) => Promise<boolean>;
  onLeave: (lastField: Field) => void;
}

export function Play({ choice, progress, record, onLeave }: PlayProps): VNode {
  const area = useRef<HTMLDivElement>(null);
  const latest = useRef(progress);
  latest.current = progress;
  const [isRecorded, setRecorded] = useState(true);
  const [watched, setWatched] = useState<Recording | 'autopilot'>();

  function begin(code: string, isBriefed: boolean): Attempt {
    const onEnd = ({ replay }: Recording): void => void record(replay).then(setRecorded);
    const begun = new Attempt(
      fieldOf(code),
      () => latest.current,
      () => area.current,
      onEnd,
    );
    if (!isBriefed) begun.go();
    return begun;
  }

  const [first] = useState(() =>
    'code' in choice ? begin(choice.code, true) : begin(freshCode(choice.fresh), false),
  );
  const current = useSignal(first);
  const session = useComputed(() => current.value.session);
  const attempt = current.value;
  const { field } = attempt;
  const ending = attempt.ending.value;
  const phase = ending ? 'over' : attempt.phase.value;

  // However an Endless run is left, even by closing the window, its score is kept.
  useLayoutEffect(() => {
    const keep = (): void => attempt.keepScore();
    window.addEventListener('pagehide', keep);
    return () => {
      window.removeEventListener('pagehide', keep);
      keep();
    };
  }, [attempt]);
  useLayoutEffect(() => void (phase === 'running' && area.current?.focus()), [phase, attempt]);

  if (watched) {
    const recording = watched === 'autopilot' ? undefined : watched;
    return <Watch field={field} recording={recording} onLeave={() => setWatched(undefined)} />;
  }

  const restart = (): void => void (current.value = begin(field.code, false));
  // Classic always starts afresh with new enemies, even after a field chosen by its code.
  const fresh = 'fresh' in choice ? choice.fresh : field.mode === 'classic' && field.mode;
  const goOn = (): void => {
    const next = field.level && ending?.result.outcome === 'won' && levelAfter(field.level);
    current.value = next
      ? begin(next.id, true)
      : begin(fresh ? freshCode(fresh) : field.code, false);
  };
  const exits = { onShowMe: () => setWatched('autopilot'), onLeave: () => onLeave(field) };

  return (
    <Page
      class="harvest-play"
      title={fieldName(field)}
      backdrop={picture(`meadow-${field.layout.season}`)}
      heading={<Hud field={field} status={attempt.session.status} />}
      onBack={() => attempt.pause()}
    >
      <FieldView
        session={session}
        area={area}
        beforeFrame={(now) => session.peek().steer(now, heldCommand())}
      />
      <Bar attempt={attempt} />
      {phase === 'running' && <RunningKeys attempt={attempt} />}
      {phase === 'briefing' && (
        <Briefing
          field={field}
          progress={progress}
          onStart={() => attempt.go()}
          onWatchBest={() => setWatched(attempt.ghost)}
          {...exits}
        />
      )}
      {phase === 'paused' && <Pause attempt={attempt} onRestart={restart} {...exits} />}
      {ending && (
        <Result
          ending={ending}
          isRecorded={isRecorded}
          isFreshNext={fresh !== false}
          onGoOn={goOn}
          onRestart={restart}
          onWatch={() => setWatched(ending.recording)}
          {...exits}
        />
      )}
    </Page>
  );
}
