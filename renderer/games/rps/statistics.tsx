import type { VNode } from 'preact';
import { MODES } from '../../../core/rps/classic';
import { readRounds } from '../../../core/rps/notation';
import { hasBeaten, recordOf, type ContestRecord } from '../../../core/rps/progress';
import { RIVALS } from '../../../core/rps/rivals';
import { translations } from '../../i18n/translations';
import type { PlayerProps } from '../../shell/player';
import { ColumnChart, Figures } from '../../ui/charts';
import { useLoaded } from '../../ui/use-loaded';
import { Habits } from './habits/habits';
import { t } from './text/strings';

const RESULTS_SHOWN = 12;

const s = translations({
  en: {
    nothing: 'Finish a run or a duel, and your results and habits will appear here.',
    best: { Normal: 'Best on Normal', Hard: 'Best on Hard' },
    beaten: 'Rivals beaten',
    oracle: 'Wins over the Oracle',
    runs: (mode: string) => `Latest runs: ${mode}`,
    duels: 'Latest duels with the Oracle: wins less losses',
  },
  ru: {
    nothing: 'Доиграйте игру или дуэль — и здесь появятся ваши результаты и привычки.',
    best: { Normal: 'Рекорд: обычный', Hard: 'Рекорд: сложный' },
    beaten: 'Соперников побеждено',
    oracle: 'Побед над Оракулом',
    runs: (mode) => `Последние игры: ${mode.toLowerCase()} режим`,
    duels: 'Последние дуэли с Оракулом: победы минус поражения',
  },
});

function Trend({ label, record }: { label: string; record?: ContestRecord }): VNode | null {
  if (!record || record.recent.length < 2) return null;
  const sign = record.contest === 'oracle' ? '+' : '';
  const data = record.recent.slice(-RESULTS_SHOWN).map((result) => ({
    label: null,
    value: Math.abs(result),
    text: result < 0 ? `−${-result}` : `${result > 0 ? sign : ''}${result}`,
    colour: result < 0 ? ('berry' as const) : ('grass' as const),
  }));
  return (
    <div>
      <p class="soft rps-chart-title">{label}</p>
      <ColumnChart label={label} data={data} />
    </div>
  );
}

export function Statistics({ player }: PlayerProps): VNode | null {
  const progress = useLoaded(() => window.arcade.rpsProgress(player.name), [player.name]);
  if (!progress) return null;
  if (progress.records.length === 0) return <p class="soft">{s.nothing}</p>;

  const oracle = recordOf(progress, 'oracle');
  const beaten = RIVALS.filter((rival) => hasBeaten(progress, rival)).length;
  return (
    <>
      <Figures
        figures={[
          ...MODES.map((mode) => ({
            label: s.best[mode],
            value: recordOf(progress, mode)?.best ?? '–',
          })),
          { label: s.beaten, value: `${beaten}/${RIVALS.length}` },
          { label: s.oracle, value: oracle ? `${oracle.won}/${oracle.played}` : '–' },
        ]}
      />
      {MODES.map((mode) => (
        <Trend key={mode} label={s.runs(t.modes[mode])} record={recordOf(progress, mode)} />
      ))}
      <Trend label={s.duels} record={oracle} />
      <Habits matches={progress.history.map(readRounds)} />
    </>
  );
}
