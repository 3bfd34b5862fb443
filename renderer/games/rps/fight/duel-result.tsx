import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { tally } from '../../../../core/rps/attacks';
import { wonDuel, type Duellist, type Match } from '../../../../core/rps/match';
import { hasBeaten, hintOffered, nextRival, type Progress } from '../../../../core/rps/progress';
import { habitualRounds, type Rival } from '../../../../core/rps/rivals';
import { isStored } from '../../../app/notices';
import { play } from '../../../audio/speaker';
import { t } from '../../../i18n/messages';
import { Button } from '../../../ui/button';
import { Confetti } from '../../../ui/confetti';
import { Dialog } from '../../../ui/dialog';
import { Icon } from '../../../ui/icon';
import { Habits } from '../habits/habits';
import { portrait } from '../pictures';
import type { StallProps } from '../stall';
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
  const kept = t('rps.fight.keptHabit', {
    times: habitualRounds(rival, match.rounds),
    rounds: match.rounds.length,
  });
  return (
    <p class="rps-lesson">
      <Icon name={isWon ? 'book' : 'eye'} />
      <span>
        {isWon && isStored('rps') && <b>{t('rps.fight.noted')} </b>}
        {isWon ? `${t(`rps.cast.${rival}.habit`)} ${kept}` : t('rps.fight.lookCloser')}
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
  useLayoutEffect(() => play(isTop ? 'record' : isWon ? 'win' : 'lose'), [isTop, isWon]);

  const titles = rival
    ? {
        won: isTop ? t('rps.fight.ladderDone') : t('rps.fight.duelWon'),
        lost: t('rps.fight.duelLost'),
      }
    : { won: t('rps.fight.oracleWon'), lost: t('rps.fight.oracleLost') };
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
        <span class="visually-hidden">
          {t('rps.fight.duelSpoken', { wins: win, losses: loss })}
        </span>
        <q>
          {(isWon ? t(`rps.cast.${who}.defeat`) : t(`rps.cast.${who}.triumph`)).replace(/\.$/, '')}
        </q>
      </p>
      <div class="scroll column" tabIndex={0} role="region" aria-label={t('rps.habits.title')}>
        {rival && <Lesson rival={rival} match={match} />}
        <Habits matches={[match.rounds]} />
      </div>
      {!isStored('rps') && <p class="problem">{t('rps.result.notStored')}</p>}
      <div class="buttons">
        <Button
          look="primary"
          icon={next ? 'play' : 'restart'}
          hint="confirm"
          onPress={() => onStart(next ?? who)}
        >
          {next
            ? t('rps.fight.next', { name: t(`rps.cast.${next}.name`) })
            : isWon
              ? t('rps.fight.again')
              : t('rps.fight.rematch')}
        </Button>
        {rival && hintOffered(book.progress, rival) && <HintButton rival={rival} />}
        <Button hint="back" onPress={onLeave}>
          {t('common.back')}
        </Button>
      </div>
    </Dialog>
  );
}
