import type { VNode } from 'preact';
import { SEASONS } from '../../../core/harvest/layout';
import { LEVELS } from '../../../core/harvest/levels';
import { countStars, type Progress, type RunResult } from '../../../core/harvest/progress';
import { secondsIn } from '../../../core/harvest/units';
import { translations } from '../../i18n/translations';
import type { PlayerProps } from '../../app/player';
import { BarChart, ColumnChart, Figures } from '../../ui/charts';
import { useProgress } from '../../app/progress';
import { levelText } from './level-strings';
import { t as shared } from './strings';
import { AssistedMark } from './assisted-mark';

const CHARTED_RUNS = 12;
const SEASON_COLOURS = {
  spring: 'grass',
  summer: 'wheat',
  autumn: 'carrot',
  winter: 'sky',
} as const;

const t = translations({
  en: {
    none: 'No runs yet. Open Harvest and press Start.',
    runs: 'Runs',
    crops: 'Crops gathered',
    minutes: 'Minutes played',
    classicWins: 'Classic wins',
    classicBest: 'Quickest Classic',
    endlessBest: 'Best Endless score',
    stars: 'Stars in each season',
    classicTimes: 'Latest Classic wins, in seconds',
    endlessScores: 'Latest Endless scores',
  },
  ru: {
    none: 'Забегов ещё не было. Откройте «Сбор урожая» и нажмите «Начать».',
    runs: 'Всего забегов',
    crops: 'Всего собрано',
    minutes: 'Всего минут',
    classicWins: 'Победы в классике',
    classicBest: 'Рекорд в классике',
    endlessBest: 'Рекорд в марафоне',
    stars: 'Звёзды по временам года',
    classicTimes: 'Последние победы в классике, в секундах',
    endlessScores: 'Очки в последних марафонах',
  },
});

const valueOf = ({ mode, score, ticks }: RunResult): number =>
  mode === 'endless' ? score : Math.round(secondsIn(ticks));

function Latest({ label, runs }: { label: string; runs: RunResult[] }): VNode | null {
  if (runs.length < 2) return null;
  const data = runs.slice(-CHARTED_RUNS).map((run) => ({
    label: <AssistedMark when={run.assisted} />,
    value: valueOf(run),
    colour: run.mode === 'endless' ? ('carrot' as const) : ('grass' as const),
  }));
  return (
    <>
      <b>{label}</b>
      <ColumnChart label={label} data={data} />
    </>
  );
}

function SeasonStars({ progress }: { progress: Progress }): VNode {
  const most = (3 * LEVELS.length) / SEASONS.length;
  const data = SEASONS.map((season) => {
    const value = countStars(
      progress,
      LEVELS.filter((level) => level.season === season),
    );
    const label = levelText.seasons[season];
    return { label, value, text: `${value} / ${most}`, colour: SEASON_COLOURS[season] };
  });
  return (
    <>
      <b>{t.stars}</b>
      <BarChart label={t.stars} data={data} most={most} />
    </>
  );
}

function Best({ run }: { run: RunResult | null | undefined }): VNode {
  if (!run) return <>—</>;
  return (
    <>
      {run.mode === 'endless' ? run.score : shared.seconds(secondsIn(run.ticks))}
      <AssistedMark when={run.assisted} />
    </>
  );
}

export function Statistics({ player }: PlayerProps): VNode | null {
  const progress = useProgress(() => window.arcade.harvestProgress(player.name), [player.name]);
  if (!progress) return null;
  const { totals, recent } = progress;
  if (totals.runs === 0) return <p class="soft">{t.none}</p>;
  return (
    <>
      <Figures
        figures={[
          { label: t.runs, value: totals.runs },
          { label: t.crops, value: totals.crops },
          { label: t.minutes, value: Math.ceil(secondsIn(totals.ticks) / 60) },
        ]}
      />
      <Figures
        figures={[
          { label: t.classicWins, value: `${totals.classicWins} / ${totals.classicRuns}` },
          { label: t.classicBest, value: <Best run={progress.classicBest} /> },
          { label: t.endlessBest, value: <Best run={progress.endlessBest[0]} /> },
        ]}
      />
      {progress.levels.length > 0 && <SeasonStars progress={progress} />}
      <Latest
        label={t.classicTimes}
        runs={recent.filter(({ mode, outcome }) => mode === 'classic' && outcome === 'won')}
      />
      <Latest label={t.endlessScores} runs={recent.filter(({ mode }) => mode === 'endless')} />
    </>
  );
}
