import type { VNode } from 'preact';
import type { PlayerProps } from '../../app/player';
import { useProgress } from '../../app/progress';
import { t } from '../../i18n/messages';

export function CardLine({ player }: PlayerProps): VNode | null {
  const saves = useProgress(() => window.arcade.listMatches(player.name), [player.name]);
  if (!saves) return null;
  if (saves.length > 0) return <>{t('tictactoe.card.resume')}</>;
  if (player.wins > 0) return <>{t('tictactoe.card.wins', { count: player.wins })}</>;
  return (
    <>{player.ties + player.fails > 0 ? t('tictactoe.card.again') : t('tictactoe.card.welcome')}</>
  );
}
