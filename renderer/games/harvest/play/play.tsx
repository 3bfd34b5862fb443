import { useComputed, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { fieldOf, type Field } from '../../../../core/harvest/field';
import { levelAfter } from '../../../../core/harvest/levels';
import type { Progress } from '../../../../core/harvest/progress';
import type { Recording, Replay } from '../../../../core/harvest/replay';
import { device } from '../../../input/actions';
import { useActions } from '../../../input/use-actions';
import { HintLine } from '../../../ui/key-hint';
import { Page } from '../../../ui/page';
import { freshCode } from '../codes';
import { FieldView } from '../field/field-view';
import { fieldName } from '../format';
import { Hud } from '../hud';
import { picture } from '../pictures';
import { t as shared } from '../strings';
import { AssistedMark } from '../assisted-mark';
import type { Choice } from '../view';
import { Watch } from '../watch/watch';
import { Attempt } from './attempt';
import { Briefing } from './briefing';
import { Pause } from './pause';
import { Result } from './result';
import { heldCommand } from './steering';
import { t } from './strings';
import './play.css';

interface PlayProps {
  choice: Choice;
  progress: Progress;
  /** Says whether the run was kept. */
  record: (replay: Replay) => Promise<boolean>;
  onLeave: (lastField: Field) => void;
}

function ignore(): void {}

/** Steering takes the four ways from the focus, and hears each key at the time it moved. */
function RunningKeys({ attempt }: { attempt: Attempt }): null {
  const pause = (): void => attempt.pause();
  useActions({ up: ignore, down: ignore, left: ignore, right: ignore, pause, interrupt: pause });
  useLayoutEffect(() => {
    const steer = ({ timeStamp }: Event): void => attempt.session.steer(timeStamp, heldCommand());
    const listening = new AbortController();
    for (const name of ['keydown', 'keyup']) window.addEventListener(name, steer, listening);
    return () => listening.abort();
  }, [attempt]);
  return null;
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
      <p class="harvest-bar">
        <b>{fieldName(field)}</b>
        <AssistedMark when={attempt.isAssisted.value} />
        {device.value === 'pointer' ? (
          shared.holdPointer
        ) : (
          <>
            <HintLine hint="move">{shared.move}</HintLine>
            <HintLine hint="pause">{t.pause}</HintLine>
          </>
        )}
      </p>
      {phase === 'running' && <RunningKeys attempt={attempt} />}
      {phase === 'briefing' && (
        <Briefing field={field} progress={progress} onStart={() => attempt.go()} {...exits} />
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
