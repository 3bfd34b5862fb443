import type { VNode } from 'preact';
import { MODES } from '../../../core/rps/classic';
import type { PlayerProps } from '../../app/player';
import { useProgress } from '../../app/progress';
import { t } from '../../i18n/messages';

/** It reads the progress by hand: the rules would bring the Oracle into the hub's bundle. */
export function CardLine({ player }: PlayerProps): VNode | null {
  const progress = useProgress(() => window.arcade.rpsProgress(player.name), [player.name]);
  if (!progress) return null;
  if (progress.waiting.length > 0) return <>{t('rps.card.resume')}</>;

  const runs = progress.records.filter(({ contest }) => MODES.some((mode) => mode === contest));
  const best = Math.max(0, ...runs.map((record) => record.best));
  if (best > 0) return <>{t('rps.card.best', { score: best })}</>;
  const beaten = progress.records.filter(({ contest, won }) => contest !== 'oracle' && won > 0);
  return (
    <>
      {beaten.length > 0 ? t('rps.card.beaten', { count: beaten.length }) : t('rps.card.welcome')}
    </>
  );
}
