import type { VNode } from 'preact';
import { isMode, isRival, type Contest } from '../../../../core/rps/match';
import { readRounds } from '../../../../core/rps/notation';
import { hintOffered, recordOf, type Progress } from '../../../../core/rps/progress';
import { t } from '../../../i18n/messages';
import { Icon } from '../../../ui/icon';
import { NotebookButton } from '../menus/notebook';
import { HintButton } from './hint-button';

interface AsideProps {
  contest: Contest;
  progress: Progress;
  isOver: boolean;
}

/** Beside the cards: help against a rival, the score to beat, or what the Oracle knows. */
export function Aside({ contest, progress, isOver }: AsideProps): VNode | null {
  if (isRival(contest)) {
    return hintOffered(progress, contest) ? (
      <HintButton rival={contest} unavailable={isOver} />
    ) : (
      <NotebookButton progress={progress} unavailable={isOver} />
    );
  }
  const best = recordOf(progress, contest)?.best;
  if (isMode(contest) ? !best : isOver) return null;
  return (
    <p class="rps-note">
      <Icon name={isMode(contest) ? 'trophy' : 'eye'} />
      {isMode(contest)
        ? t('rps.best', { score: best ?? 0 })
        : t('rps.remembers', { rounds: readRounds(progress.oracleMemory).length })}
    </p>
  );
}
