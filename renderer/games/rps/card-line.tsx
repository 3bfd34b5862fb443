import type { VNode } from 'preact';
import { hasBegun, nextContest } from '../../../core/rps/ladder';
import type { PlayerProps } from '../../app/player';
import { useProgress } from '../../app/progress';
import { t } from '../../i18n/messages';
import { contestName } from './contest-name';
import { StarCount } from './star-count';

export function CardLine({ player }: PlayerProps): VNode | null {
  const progress = useProgress(() => window.arcade.rpsProgress(player.name), [player.name]);
  if (!progress) return null;
  if (!hasBegun(progress)) return <>{t('rps.card.welcome')}</>;
  return (
    <>
      <StarCount player={player} progress={progress} />
      <span>{contestName(nextContest(progress))}</span>
    </>
  );
}
