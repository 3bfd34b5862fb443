import type { VNode } from 'preact';
import { puzzlesSolved, starsOf } from '../../../core/tictactoe/progress';
import type { PlayerProps } from '../../app/player';
import { useProgress } from '../../app/progress';
import { t } from '../../i18n/messages';
import { Stars } from './stars';

export function Summary({ player }: PlayerProps): VNode | null {
  const progress = useProgress(() => window.arcade.tictactoeProgress(player.name), [player.name]);
  if (!progress) return null;
  return (
    <>
      <b>
        <Stars count={starsOf(progress, player.wins)} />
      </b>
      <div class="soft">
        {t('tictactoe.summary', { wins: player.wins, puzzles: puzzlesSolved(progress) })}
      </div>
    </>
  );
}
