import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ORACLE_ROUNDS, type Duellist } from '../../../../core/rps/match';
import { readRounds } from '../../../../core/rps/notation';
import { hasBeaten, isOpen, nextRival, waitingMatch } from '../../../../core/rps/progress';
import { LOSSES_ALLOWED, RIVALS, WINS_NEEDED } from '../../../../core/rps/rivals';
import { t } from '../../../i18n/messages';
import { Button } from '../../../ui/button';
import { Confirm } from '../../../ui/confirm';
import { Icon } from '../../../ui/icon';
import { portrait } from '../pictures';
import { Stall, type StallProps } from '../stall';
import { standing } from '../describe';
import { NotebookButton } from './notebook';
import './ladder.css';

interface RungProps extends StallProps {
  who: Duellist;
  digit: number;
}

function Status({ who, book: { progress } }: RungProps): VNode {
  const waiting = waitingMatch(progress, who);
  const [look, icon, text] = !isOpen(progress, who)
    ? (['', 'lock', t('rps.locked')] as const)
    : waiting
      ? (['next', 'pause', standing(waiting)] as const)
      : hasBeaten(progress, who)
        ? (['done', 'check', t('rps.beaten')] as const)
        : (['next', 'play', t('rps.challenge')] as const);
  return (
    <span class={`rps-status ${look}`}>
      <Icon name={icon} />
      {waiting && <span class="visually-hidden">{t('rps.resume')}</span>}
      {text}
    </span>
  );
}

function Rung(props: RungProps): VNode {
  const { who, digit, book, onStart } = props;
  const { progress } = book;
  return (
    <Button
      look="card"
      class={`rps-rung ${who}`}
      digit={digit}
      main={who === (nextRival(progress) ?? 'oracle')}
      unavailable={!isOpen(progress, who)}
      onPress={() => onStart(who)}
    >
      <span class="rps-portrait">
        <img src={portrait(who)} alt="" />
      </span>
      <b>{t(`rps.cast.${who}.name`)}</b>
      {who === 'oracle' && (
        <span class="soft">
          {t('rps.oracleBlurb', { rounds: ORACLE_ROUNDS })}
          <strong>
            {t('rps.remembers', { rounds: readRounds(progress.oracleMemory).length })}
          </strong>
        </span>
      )}
      <Status {...props} />
    </Button>
  );
}

export function Ladder({ onBack, ...shared }: StallProps & { onBack: () => void }): VNode {
  const { book } = shared;
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const forget = (): void => {
    book.clearOracle();
    close();
  };

  return (
    <Stall class="rps-ladder" title={t('rps.rivals')} onBack={onBack}>
      <div class="rps-rungs centred">
        {[...RIVALS, 'oracle' as const].map((who, index) => (
          <Rung key={who} {...shared} who={who} digit={index + 1} />
        ))}
        <div class="panel row rps-ladder-rule">
          <p>{t('rps.ladderRule', { wins: WINS_NEEDED, losses: LOSSES_ALLOWED })}</p>
          <NotebookButton progress={book.progress} digit={0} />
        </div>
        <Button
          class="rps-forget"
          icon="trash"
          unavailable={book.progress.oracleMemory === ''}
          onPress={() => setAsking(true)}
        >
          {t('rps.forget')}
        </Button>
      </div>
      {isAsking && (
        <Confirm
          title={t('rps.forgetTitle')}
          action={t('rps.forget')}
          onConfirm={forget}
          onCancel={close}
        >
          {t('rps.forgetText')}
        </Confirm>
      )}
    </Stall>
  );
}
