import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isMode, type Contest } from '../../../../core/rps/match';
import { recordOf } from '../../../../core/rps/progress';
import { t } from '../../../i18n/messages';
import { useActions } from '../../../input/use-actions';
import { Stage } from '../../../stage/stage';
import { Button } from '../../../ui/button';
import { Confirm } from '../../../ui/confirm';
import { Stall, type StallProps } from '../stall';
import { Strip } from '../strip';
import { contestName } from '../describe';
import { Aside } from './aside';
import { AttackCards } from './attack-cards';
import { Captions } from './captions';
import { comment } from './commentary';
import { DuelResult } from './duel-result';
import { Hud } from './hud';
import { RunResult } from './run-result';
import { FightScene } from './scene';
import { Session } from './session';
import './fight.css';
import './hud.css';
import './result.css';

const STRIP_COLUMNS = 20;

interface FightProps extends StallProps {
  contest: Contest;
  onLeave: () => void;
}

export function Fight(props: FightProps): VNode {
  const { player, book, contest, onStart, onLeave } = props;
  const [session] = useState(() => new Session(contest, book.progress, book.played));
  // The progress without this match's result. A best that is imported meanwhile still counts.
  const beforeEnd = useRef(book.progress);
  if (!session.isOver) beforeEnd.current = book.progress;
  const earlier = beforeEnd.current;
  const [isAsking, setAsking] = useState(false);
  useLayoutEffect(() => session.showing.subscribe(comment), [session]);
  useLayoutEffect(() => () => session.stop(), [session]);

  const showing = session.showing.value;
  const { phase, match } = showing;
  const canRestart = match.rounds.length > 0 && !session.isOver;

  // Every move is saved, so there is nothing to pause; but a result is never skipped.
  const leave = (): void => (session.isOver ? session.showResult() : onLeave());
  const restart = (): void => {
    book.abandon(contest);
    onStart(contest);
  };
  useActions({
    pause: leave,
    restart: () => setAsking(canRestart),
  });

  return (
    <Stall
      class="rps-fight rps-counter"
      isNight={contest === 'oracle'}
      title={contestName(contest)}
      heading={<Hud player={player} match={match} />}
      onBack={leave}
    >
      <Stage createScene={() => new FightScene(session.showing)}>
        <Captions showing={showing} />
      </Stage>
      <div class="panel rps-past">
        <Strip label={t('rps.fight.pastRounds')} rounds={match.rounds} columns={STRIP_COLUMNS} />
      </div>
      <div class="rps-controls">
        <Button
          icon="restart"
          hint="restart"
          unavailable={!canRestart}
          onPress={() => setAsking(true)}
        >
          {t('rps.fight.startOver')}
        </Button>
        <AttackCards
          thrown={showing.phase === 'shaking' ? showing.thrown : undefined}
          onThrow={(attack) => session.attack(attack)}
        />
        <Aside contest={contest} progress={earlier} isOver={session.isOver} />
      </div>

      {isAsking && (
        <Confirm
          title={t('rps.fight.startOverTitle')}
          action={t('rps.fight.startOver')}
          onConfirm={restart}
          onCancel={() => setAsking(false)}
        >
          {t('rps.fight.startOverText')}
        </Confirm>
      )}
      {phase === 'result' &&
        (isMode(contest) ? (
          <RunResult
            {...props}
            mode={contest}
            match={match}
            earlierBest={recordOf(earlier, contest)?.best}
          />
        ) : (
          <DuelResult {...props} who={contest} match={match} earlier={earlier} />
        ))}
    </Stall>
  );
}
