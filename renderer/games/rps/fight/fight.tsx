import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isMode, isRival, type Contest } from '../../../../core/rps/match';
import { hintOffered, recordOf } from '../../../../core/rps/progress';
import { useActions } from '../../../input/use-actions';
import { Stage } from '../../../stage/stage';
import { Button } from '../../../ui/button';
import { Confirm } from '../../../ui/confirm';
import { Notebook } from '../menus/notebook';
import { Stall, type StallProps } from '../stall';
import { Strip } from '../strip';
import { contestName } from '../text/describe';
import { f } from '../text/fight';
import { t } from '../text/strings';
import { AttackCards } from './attack-cards';
import { Captions } from './captions';
import { comment } from './commentary';
import { DuelResult } from './duel-result';
import { HintDialog } from './hint-dialog';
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
  const latestBook = useRef(book);
  latestBook.current = book;
  const [session] = useState(
    () => new Session(contest, book.progress, (match) => latestBook.current.played(match)),
  );
  const [earlier] = useState(book.progress);
  const [dialog, setDialog] = useState<'restart' | 'hint' | 'notebook'>();
  useLayoutEffect(() => session.showing.subscribe(comment), [session]);
  useLayoutEffect(() => () => session.stop(), [session]);

  const showing = session.showing.value;
  const { phase, match } = showing;
  const hinter = isRival(contest) && hintOffered(earlier, contest) ? contest : undefined;
  const canRestart = match.rounds.length > 0 && !session.isOver;

  const close = (): void => setDialog(undefined);
  const ask = (next: typeof dialog) => (): void => void (session.isOver || setDialog(next));
  // Every move is saved, so there is nothing to pause; but a result is never skipped.
  const leave = (): void => (session.isOver ? session.showResult() : onLeave());
  const restart = (): void => {
    book.abandon(contest);
    onStart(contest);
  };
  useActions({
    pause: leave,
    restart: () => canRestart && setDialog('restart'),
    hint: hinter && ask('hint'),
  });

  return (
    <Stall
      class={`rps-fight rps-counter ${contest}`}
      title={contestName(contest)}
      heading={<Hud player={player} match={match} />}
      onBack={leave}
    >
      <Stage createScene={() => new FightScene(session.showing)}>
        <Captions showing={showing} />
      </Stage>
      <div class="panel rps-past">
        <Strip label={f.pastRounds} rounds={match.rounds} columns={STRIP_COLUMNS} />
      </div>
      <div class="rps-controls">
        <Button icon="restart" hint="restart" unavailable={!canRestart} onPress={ask('restart')}>
          {f.startOver}
        </Button>
        <AttackCards
          thrown={showing.phase === 'shaking' ? showing.thrown : undefined}
          onThrow={(attack) => session.attack(attack)}
        />
        {hinter ? (
          <Button icon="hint" hint="hint" onPress={ask('hint')}>
            {t.hint}
          </Button>
        ) : (
          isRival(contest) && (
            <Button icon="book" onPress={ask('notebook')}>
              {t.notebook}
            </Button>
          )
        )}
      </div>

      {dialog === 'restart' && (
        <Confirm title={f.startOverTitle} action={f.startOver} onConfirm={restart} onCancel={close}>
          {f.startOverText}
        </Confirm>
      )}
      {dialog === 'hint' && hinter && <HintDialog rival={hinter} onClose={close} />}
      {dialog === 'notebook' && <Notebook progress={book.progress} onClose={close} />}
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
