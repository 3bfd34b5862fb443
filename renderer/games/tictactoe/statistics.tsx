import type { VNode } from 'preact';
import { PUZZLE_DEPTHS, RESULTS, resultOf } from '../../../core/tictactoe/progress';
import type { PastGame, PlayerResult } from '../../../core/tictactoe/progress';
import { countEn, countRu } from '../../i18n/plural';
import { translations } from '../../i18n/translations';
import type { PlayerProps } from '../../app/player';
import { BarChart, Figures } from '../../ui/charts';
import { useProgress } from '../../app/progress';
import { shownName } from './people';
import { t as shared } from './strings';
import './statistics.css';

const OPPONENTS_SHOWN = 5;

const t = translations({
  en: {
    totals: { win: 'Wins', tie: 'Ties', loss: 'Losses' },
    counts: {
      win: (count: number) => countEn(count, 'win', 'wins'),
      tie: (count: number) => countEn(count, 'tie', 'ties'),
      loss: (count: number) => countEn(count, 'loss', 'losses'),
    },
    byOpponent: 'Recent games, by opponent',
    solved: 'Puzzles solved',
    nothingYet: 'Finish a game, and its result will show here.',
  },
  ru: {
    totals: { win: 'Всего побед', tie: 'Всего ничьих', loss: 'Всего поражений' },
    counts: {
      win: (count) => countRu(count, 'победа', 'победы', 'побед'),
      tie: (count) => countRu(count, 'ничья', 'ничьи', 'ничьих'),
      loss: (count) => countRu(count, 'поражение', 'поражения', 'поражений'),
    },
    byOpponent: 'Недавние партии по соперникам',
    solved: 'Решено задач',
    nothingYet: 'Доиграйте партию, и её результат появится здесь.',
  },
});

function resultsByOpponent(history: readonly PastGame[]): [string | null, PlayerResult[]][] {
  const results = new Map<string | null, PlayerResult[]>();
  for (const game of history) {
    results.set(game.opponent, [...(results.get(game.opponent) ?? []), resultOf(game)]);
  }
  return [...results].sort(([, a], [, b]) => b.length - a.length).slice(0, OPPONENTS_SHOWN);
}

/** One bar, split into wins, ties and losses. Each part says in words what it is. */
function Split({ results }: { results: PlayerResult[] }): VNode {
  const counts = RESULTS.map((result) => ({
    result,
    count: results.filter((each) => each === result).length,
  })).filter(({ count }) => count > 0);
  return (
    <span class="ttt-split">
      {counts.map(({ result, count }) => (
        <b key={result} class={result} style={{ flexGrow: count }}>
          {t.counts[result](count)}
        </b>
      ))}
    </span>
  );
}

export function Statistics({ player }: PlayerProps): VNode {
  const progress = useProgress(() => window.arcade.tictactoeProgress(player.name), [player]);
  const totals = { win: player.wins, tie: player.ties, loss: player.fails };
  const opponents = resultsByOpponent(progress?.history ?? []);
  const puzzles = PUZZLE_DEPTHS.map((depth) => ({
    label: shared.winIn(depth),
    value: progress?.solved[depth] ?? 0,
  }));
  return (
    <>
      <Figures
        figures={RESULTS.map((result) => ({ label: t.totals[result], value: totals[result] }))}
      />
      {player.wins + player.ties + player.fails === 0 && <p class="soft">{t.nothingYet}</p>}
      {opponents.length > 0 && (
        <>
          <h4>{t.byOpponent}</h4>
          <ul class="chart ttt-splits">
            {opponents.map(([name, results]) => (
              <li key={name}>
                <span class="name">{shownName(name)}</span>
                <Split results={results} />
              </li>
            ))}
          </ul>
        </>
      )}
      {puzzles.some(({ value }) => value > 0) && (
        <>
          <h4>{t.solved}</h4>
          <BarChart label={t.solved} data={puzzles} />
        </>
      )}
    </>
  );
}
