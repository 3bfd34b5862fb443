import type { VNode } from 'preact';
import type { HarvestProgress } from '../../../../core/harvest/progress/progress';
import { fieldOf } from '../../../../core/harvest/codes/field';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Field, Level } from '../../../../core/harvest/sim/layout';
import { levelAfter, levelCode, levelOnward } from '../../../../core/harvest/content/levels';
import { checkpointOf } from '../../../../core/harvest/progress/onward';
import type { Recording } from '../../../../core/harvest/replay/replay';
import { playersIn } from '../../../../core/party/seats';
import { send } from '../../../app/family';
import { settings } from '../../../settings';
import { changeSettings } from '../../../app/change-settings';
import { fieldFor, useTodaysCode } from '../codes';
import { Interlude } from '../field/interlude';
import { closedBy } from './ending';
import { router } from '../router';
import type { FieldChoice } from '../view';
import { Watch } from '../watch/watch';
import { Briefing } from './briefing';
import { Pause } from './pause';
import { Pitch } from './pitch';
import { Result } from './result';
import { useRounds, type Twist } from './use-rounds';
import { loadRun, rivalsOf } from './rivals';

interface PlayProps {
  progress: HarvestProgress;
  choice: FieldChoice;
  onLeave: (lastField: Field) => void;
}

export function Play({ progress, choice, onLeave }: PlayProps): VNode {
  const [watched, setWatched] = useState<Recording | 'autopilot'>();
  /** The run whose closing scene has been seen. */
  const [celebrated, setCelebrated] = useState<Recording>();
  const rounds = useRounds(choice);
  const round = rounds.current.value;
  const ending = rounds.ending.value;
  const phase = round.life.phase.value;
  const ghost = round.ghost.value;
  const { field, seats } = round.plan;
  const { avatars, hats, run } = round.session;
  const isSlower = ending?.result.assisted ?? settings.value.slowHarvest;
  const rivals = phase === 'playing' ? [] : rivalsOf(seats, field, isSlower);
  const isTry = 'field' in choice && choice.isTry === true;

  const today = useTodaysCode(field.rules);
  const isDaily = 'fresh' in choice && choice.fresh === 'daily';

  // A briefing may be open at midnight, or while the speed, which chooses the ghost, is changed.
  const briefed = `${isDaily && today} ${settings.value.slowHarvest}`;
  const wasBriefed = useRef(briefed);
  useLayoutEffect(() => {
    const isStale = phase === 'briefing' && briefed !== wasBriefed.current;
    wasBriefed.current = briefed;
    if (isStale) rounds.brief(isDaily ? fieldOf(today) : field);
  }, [briefed]);

  if (watched) {
    const recording = watched === 'autopilot' ? undefined : watched;
    return (
      <Watch
        field={recording?.run.field ?? field}
        {...{ recording, avatars, hats }}
        onLeave={() => setWatched(undefined)}
      />
    );
  }

  const isWon = ending?.result.outcome === 'won';
  const checkpoint = checkpointOf(run);
  const start = (twist: Twist): void => rounds.start(field, twist);
  // An easier try stays easier until it is won.
  const isEasier = round.setup.ease === 'easier' && !isWon;
  const restart = (): void => start({ isEasier, rival: ghost?.isRival ? ghost : undefined });
  const brief = (level: Level): void => rounds.brief(fieldOf(levelCode(level)));
  // Classic always starts afresh with new enemies, even after a field chosen by its code.
  const fresh = 'fresh' in choice ? choice.fresh : field.mode === 'classic' && field.mode;
  const goOn = (): void => {
    const next = field.level && isWon && levelOnward(field.level);
    if (next) brief(next);
    else if (isTry || (field.level && isWon)) onLeave(field);
    else if (checkpoint) start({ isEasier, phase: checkpoint.phase });
    else if (fresh) rounds.start(fieldFor({ fresh, rules: field.rules }));
    else restart();
  };
  const skip = (level: Level): void => {
    send({ type: 'level-skipped', players: playersIn(seats), level: level.id });
    brief(levelAfter(level) ?? level);
  };
  const pass = (name: string): void => router.passTo(name, { name: 'play', choice: { field } });
  const exits = { onShowMe: () => setWatched('autopilot'), onLeave: () => onLeave(field) };
  const scene = ending?.recording !== celebrated && ending?.closes;
  const story = scene || (field.level && closedBy(field.level, progress));

  return (
    // Among several hands on one keyboard, R is too easily hit.
    <Pitch current={rounds.current} onRestart={seats.length === 1 ? restart : undefined}>
      {phase === 'briefing' && (
        <Briefing
          key={field.code}
          {...{ round, progress, rivals }}
          onRestart={() => start({})}
          onForm={
            isDaily
              ? (rules) => router.go({ name: 'play', choice: { fresh: 'daily', rules } })
              : undefined
          }
          onRace={(rival) => {
            changeSettings({ showGhost: true });
            start({ rival });
          }}
          onWatchBest={(name) => void loadRun(name).then(setWatched)}
          {...exits}
        />
      )}
      {phase === 'paused' && <Pause round={round} onRestart={restart} {...exits} />}
      {story && (
        <Interlude
          key={celebrated}
          of={story}
          isOn={Boolean(scene)}
          avatars={avatars}
          hats={hats}
          onDone={() => setCelebrated(ending?.recording)}
        />
      )}
      {ending && !scene && (
        <Result
          {...{ ending, round, rivals, isTry }}
          isFreshNext={isDaily ? field.code !== today : fresh !== false}
          onGoOn={goOn}
          onRestart={restart}
          onEasier={() => start({ isEasier: true, phase: checkpoint?.phase })}
          onSkip={skip}
          onPass={seats.length === 1 && !isTry ? pass : undefined}
          onWatch={() => setWatched(ending.recording)}
          {...exits}
        />
      )}
    </Pitch>
  );
}
