import type { VNode } from 'preact';
import { fromSaved } from '../../../core/tictactoe/match';
import { nextStep } from '../../../core/tictactoe/next-step';
import { starsOf } from '../../../core/tictactoe/progress';
import type { PlayerProps } from '../../app/player';
import { useProgress } from '../../app/progress';
import { t } from '../../i18n/messages';
import { stepName } from './names';
import { Stars } from './stars';

export function CardLine({ player }: PlayerProps): VNode | null {
  const { arcade } = window;
  const kept = useProgress(
    () => Promise.all([arcade.tictactoeProgress(player.name), arcade.listMatches(player.name)]),
    [player.name],
  );
  if (!kept) return null;
  const [progress, saves] = kept;
  const stars = starsOf(progress, player.wins);
  const step = nextStep(progress, saves.map(fromSaved), player.little);
  const next = step ? stepName(step) : t('tictactoe.card.welcome');
  if (stars === 0) return <>{next}</>;
  return (
    <span>
      <Stars count={stars} /> · {next}
    </span>
  );
}
