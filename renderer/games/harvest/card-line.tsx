import type { VNode } from 'preact';
import { countStars, type Progress } from '../../../core/harvest/progress';
import { secondsIn } from '../../../core/harvest/units';
import { countEn, countRu } from '../../i18n/plural';
import { translations } from '../../i18n/translations';
import type { PlayerProps } from '../../app/player';
import { useProgress } from '../../app/progress';
import { AssistedMark } from './assisted-mark';
import { t as shared } from './strings';

const t = translations({
  en: {
    welcome: 'The carrots are ripe!',
    stars: (count: number) => `Seasons: ${countEn(count, 'star', 'stars')}`,
  },
  ru: {
    welcome: 'Морковь поспела!',
    stars: (count) => `Собрано: ${countRu(count, 'звезда', 'звезды', 'звёзд')}`,
  },
});

/** The best of the mode that was played last. */
function Best({ progress }: { progress: Progress }): VNode {
  const mode = progress.recent.at(-1)?.mode;
  const stars = countStars(progress);
  const [endless] = progress.endlessBest;
  const best =
    mode === 'endless' ? (endless ?? progress.classicBest) : (progress.classicBest ?? endless);
  if (stars > 0 && (mode === 'seasons' || !best)) return <>{t.stars(stars)}</>;
  if (!best) return <>{t.welcome}</>;
  return (
    <>
      {shared.best(
        best === endless ? shared.points(best.score) : shared.seconds(secondsIn(best.ticks)),
      )}
      <AssistedMark when={best.assisted} />
    </>
  );
}

export function CardLine({ player }: PlayerProps): VNode | null {
  const progress = useProgress(() => window.arcade.harvestProgress(player.name), [player.name]);
  return progress ? <Best progress={progress} /> : null;
}
