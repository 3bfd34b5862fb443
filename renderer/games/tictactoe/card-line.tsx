import type { VNode } from 'preact';
import { countEn, countRu } from '../../i18n/plural';
import { translations } from '../../i18n/translations';
import type { PlayerProps } from '../../app/player';
import { useProgress } from '../../app/progress';

const t = translations({
  en: {
    resume: 'Continue',
    wins: (count: number) => countEn(count, 'win', 'wins'),
    welcome: 'Make your first move',
    again: 'Go for a win',
  },
  ru: {
    resume: 'Продолжить',
    wins: (count) => countRu(count, 'победа', 'победы', 'побед'),
    welcome: 'Сделайте первый ход',
    again: 'Вперёд, к победе',
  },
});

export function CardLine({ player }: PlayerProps): VNode | null {
  const saves = useProgress(() => window.arcade.listMatches(player.name), [player.name]);
  if (!saves) return null;
  if (saves.length > 0) return <>{t.resume}</>;
  if (player.wins > 0) return <>{t.wins(player.wins)}</>;
  return <>{player.ties + player.fails > 0 ? t.again : t.welcome}</>;
}
