import type { VNode } from 'preact';
import { MODES } from '../../../core/rps/classic';
import { countEn, countRu } from '../../i18n/plural';
import { translations } from '../../i18n/translations';
import type { PlayerProps } from '../../app/player';
import { useProgress } from '../../app/progress';

const t = translations({
  en: {
    resume: 'Continue your game',
    best: (score: number) => `Best: ${countEn(score, 'point', 'points')}`,
    beaten: (count: number) => `${countEn(count, 'rival', 'rivals')} beaten`,
    welcome: 'Eight rivals await',
  },
  ru: {
    resume: 'Продолжить игру',
    best: (score) => `Рекорд: ${countRu(score, 'очко', 'очка', 'очков')}`,
    beaten: (count) => `Разгадано соперников: ${count}`,
    welcome: 'Вас ждут 8 соперников',
  },
});

/** It reads the progress by hand: the rules would bring the Oracle into the hub's bundle. */
export function CardLine({ player }: PlayerProps): VNode | null {
  const progress = useProgress(() => window.arcade.rpsProgress(player.name), [player.name]);
  if (!progress) return null;
  if (progress.waiting.length > 0) return <>{t.resume}</>;

  const runs = progress.records.filter(({ contest }) => MODES.some((mode) => mode === contest));
  const best = Math.max(0, ...runs.map((record) => record.best));
  if (best > 0) return <>{t.best(best)}</>;
  const beaten = progress.records.filter(({ contest, won }) => contest !== 'oracle' && won > 0);
  return <>{beaten.length > 0 ? t.beaten(beaten.length) : t.welcome}</>;
}
