import type { VNode } from 'preact';
import { useProgress } from '../../../app/progress';
import { t } from '../../../i18n/messages';

interface StreakProps {
  streak: number;
  /** The rest of the family. */
  others: readonly string[];
}

async function bestStreakOf(name: string): Promise<{ name: string; best: number }> {
  return { name, best: (await window.arcade.tictactoeProgress(name)).bestStreak };
}

/** The player's run of solved puzzles, and whose best run is the next to beat. */
export function Streak({ streak, others }: StreakProps): VNode {
  const bests = useProgress(() => Promise.all(others.map(bestStreakOf)), [others.join('\n')]);
  const [next] = (bests ?? [])
    .filter(({ best }) => best > 0 && best >= streak)
    .sort((a, b) => a.best - b.best);
  return (
    <p class="soft">
      {streak > 1 && <b>{t('tictactoe.puzzle.streak', { count: streak })}</b>}{' '}
      {next && t('tictactoe.puzzle.toBeat', { count: next.best + 1 - streak, name: next.name })}
    </p>
  );
}
