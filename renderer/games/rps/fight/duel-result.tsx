import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { tally } from '../../../../core/rps/attacks';
import { wonDuel, type Duellist, type Match } from '../../../../core/rps/match';
import { hasBeaten, hintOffered, nextRival, type Progress } from '../../../../core/rps/progress';
import { habitualRounds, type Rival } from '../../../../core/rps/rivals';
import { SOUNDS } from '../../../audio/sounds';
import { play } from '../../../audio/speaker';
import { common } from '../../../i18n/common';
import { Button } from '../../../ui/button';
import { Confetti } from '../../../ui/confetti';
import { Dialog } from '../../../ui/dialog';
import { Icon } from '../../../ui/icon';
import { Habits } from '../habits/habits';
import { h } from '../habits/strings';
import { portrait } from '../pictures';
import type { StallProps } from '../stall';
import { cast } from '../text/cast';
import { f } from '../text/fight';
import { HintButton } from './hint-button';

interface DuelResultProps extends StallProps {
  who: Duellist;
  match: Match;
  /** The progress before this duel. */
  earlier: Progress;
  onLeave: () => void;
}

function Lesson({ rival, match }: { rival: Rival; match: Match }): VNode {
  const isWon = wonDuel(match);
  const kept = f.keptHabit(habitualRounds(rival, match.rounds), match.rounds.length);
  return (
    <p class="rps-lesson">
      <Icon name={isWon ? 'book' : 'eye'} />
      <span>
        {isWon && <b>{f.noted} </b>}
        {isWon ? `${cast[rival].habit} ${kept}` : f.lookCloser}
      </span>
    </p>
  );
}

export function DuelResult({
  who,
  match,
  earlier,
  book,
  onStart,
  onLeave,
}: DuelResultProps): VNode {
  const isWon = wonDuel(match);
  const { win, loss } = tally(match.rounds);
  const rival = who === 'oracle' ? undefined : who;
  const hasClimbed = isWon && rival !== undefined && !hasBeaten(earlier, rival);
  const next = hasClimbed ? (nextRival(book.progress) ?? 'oracle') : undefined;
  const isTop = next === 'oracle';
  useLayoutEffect(
    () => play(isTop ? SOUNDS.record : isWon ? SOUNDS.win : SOUNDS.lose),
    [isTop, isWon],
  );

  const titles = rival
    ? { won: isTop ? f.ladderDone : f.duelWon, lost: f.duelLost }
    : { won: f.oracleWon, lost: f.oracleLost };
  return (
    <Dialog
      kind="result"
      class="rps-result rps-duel"
      title={isWon ? titles.won : titles.lost}
      picture={portrait(who, isWon ? 'sad' : 'glad')}
      onClose={onLeave}
    >
      {isWon && <Confetti />}
      <p class="rps-last-word">
        <b class="sign" aria-hidden="true">
          {win} : {loss}
        </b>
        <span class="visually-hidden">{f.duelSpoken(win, loss)}</span>
        <q>{(isWon ? cast[who].defeat : cast[who].triumph).replace(/\.$/, '')}</q>
      </p>
      <div class="scroll column" tabIndex={0} role="region" aria-label={h.title}>
        {rival && <Lesson rival={rival} match={match} />}
        <Habits matches={[match.rounds]} />
      </div>
      <div class="buttons">
        <Button
          look="primary"
          icon={next ? 'play' : 'restart'}
          hint="confirm"
          onPress={() => onStart(next ?? who)}
        >
          {next ? f.next(cast[next].name) : isWon ? f.again : f.rematch}
        </Button>
        {rival && hintOffered(book.progress, rival) && <HintButton rival={rival} />}
        <Button hint="back" onPress={onLeave}>
          {common.back}
        </Button>
      </div>
    </Dialog>
  );
}
