import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Field } from '../../../../core/harvest/field';
import { levelAfter, levelCode } from '../../../../core/harvest/levels';
import type { Progress } from '../../../../core/harvest/progress';
import type { Recording } from '../../../../core/harvest/replay';
import { settings } from '../../../settings';
import { Page } from '../../../ui/page';
import { codeFor, useTodaysCode } from '../codes';
import { FieldView } from '../field/field-view';
import { fieldName } from '../format';
import { Hud } from '../hud';
import { picture } from '../pictures';
import type { Choice } from '../view';
import { Watch } from '../watch/watch';
import { Bar } from './bar';
import { Briefing } from './briefing';
import { Pause } from './pause';
import { Result } from './result';
import { RunningKeys } from './running-keys';
import { heldCommand } from './steering';
import { useAttempts } from './use-attempts';
import './play.css';

interface PlayProps {
  player: string;
  choice: Choice;
  progress: Progress;
  onLeave: (lastField: Field) => void;
}

export function Play({ player, choice, progress, onLeave }: PlayProps): VNode {
  const area = useRef<HTMLDivElement>(null);
  const [watched, setWatched] = useState<Recording | 'autopilot'>();
  const { current, begin } = useAttempts(player, choice, progress, area);
  const session = useComputed(() => current.value.session);
  const attempt = current.value;
  const { field } = attempt;
  const ending = attempt.ending.value;
  const phase = ending ? 'over' : attempt.phase.value;

  const today = useTodaysCode();
  const isDaily = 'fresh' in choice && choice.fresh === 'daily';

  // A briefing may be open at midnight, or while the speed, which chooses the ghost, is changed.
  const briefed = `${isDaily && today} ${settings.value.slowHarvest}`;
  const wasBriefed = useRef(briefed);
  useLayoutEffect(() => {
    const isStale = phase === 'briefing' && briefed !== wasBriefed.current;
    wasBriefed.current = briefed;
    if (isStale) begin(isDaily ? today : field.code, 'briefing');
  }, [briefed]);
  useLayoutEffect(() => void (phase === 'running' && area.current?.focus()), [phase, attempt]);

  if (watched) {
    const recording = watched === 'autopilot' ? undefined : watched;
    return <Watch field={field} recording={recording} onLeave={() => setWatched(undefined)} />;
  }

  const restart = (): void => begin(field.code, 'running');
  // Classic always starts afresh with new enemies, even after a field chosen by its code.
  const fresh = 'fresh' in choice ? choice.fresh : field.mode === 'classic' && field.mode;
  const goOn = (): void => {
    const next = field.level && ending?.result.outcome === 'won' && levelAfter(field.level);
    if (next) begin(levelCode(next), 'briefing');
    else begin(fresh ? codeFor({ fresh }) : field.code, 'running');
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
      {phase === 'running' && <RunningKeys attempt={attempt} onRestart={restart} />}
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
          progress={progress}
          isFreshNext={isDaily ? field.code !== today : fresh !== false}
          onGoOn={goOn}
          onRestart={restart}
          onWatch={() => setWatched(ending.recording)}
          {...exits}
        />
      )}
    </Page>
  );
}
