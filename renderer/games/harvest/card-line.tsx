import type { VNode } from 'preact';
import { countStars, type Progress } from '../../../core/harvest/progress';
import { t } from '../../i18n/messages';
import type { PlayerProps } from '../../app/player';
import { useProgress } from '../../app/progress';
import { AssistedMark } from './assisted-mark';
import { bestText } from './format';
import { shownRecords } from './shown-records';

/** The best of the mode that was played last. */
function Best({ progress }: { progress: Progress }): VNode {
  const mode = progress.recent.at(-1)?.mode;
  const stars = countStars(progress);
  const { classicBest, endlessBest } = shownRecords(progress);
  const [endless] = endlessBest;
  const best = mode === 'endless' ? (endless ?? classicBest) : (classicBest ?? endless);
  if (stars > 0 && (mode === 'seasons' || !best))
    return <>{t('harvest.card.stars', { count: stars })}</>;
  if (!best) return <>{t('harvest.card.welcome')}</>;
  return (
    <>
      {bestText(best)}
      <AssistedMark when={best.assisted} />
    </>
  );
}

export function CardLine({ player }: PlayerProps): VNode | null {
  const progress = useProgress(() => window.arcade.harvestProgress(player.name), [player.name]);
  return progress ? <Best progress={progress} /> : null;
}
