import { createAutopilot, fly } from '../../core/harvest/autopilot';
import { codeFromSeed, fieldOf, type Field } from '../../core/harvest/field';
import { SEASONS } from '../../core/harvest/layout';
import { YEAR_ONE } from '../../core/harvest/rules-1/year-one';
import { LIVES, startRun, step } from '../../core/harvest/run';
import { TICKS_PER_SECOND } from '../../core/harvest/units';
import { createClumsyPilot } from '../bots/clumsy-pilot';
import { median, type Figure } from './figure';

export const BUSIEST_LEVEL = 'winter-5';
const LEVELS = YEAR_ONE.levels;
const TRIES = 200;
/** The levels were tuned on seeds below this one. */
const FIRST_SEED = 1000;

/** Processor time, which other programs do not add to. */
function secondsTaken(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

export function* autopilotFigures(): Iterable<Figure> {
  let unharmed = 0;
  const seconds = secondsTaken(() => {
    const runs = LEVELS.map(({ id }) => fly(fieldOf(id), createAutopilot()).run);
    unharmed = runs.filter(({ outcome, lives }) => outcome === 'won' && lives === LIVES).length;
  });
  yield {
    name: 'Autopilot',
    measured: `${unharmed} of ${LEVELS.length} levels won unharmed, in ${seconds.toFixed(1)} s`,
    target: { text: 'all, in under 20 s', met: unharmed === LEVELS.length && seconds < 20 },
  };
}

/** Each round starts from the code, so finding the fox's routes is counted too. */
export function* simulationSpeed(): Iterable<Figure> {
  for (const code of [BUSIEST_LEVEL, '2026-03-08']) {
    const { commands, run } = fly(fieldOf(code), createAutopilot());
    const replay = (): void => {
      const again = startRun(fieldOf(code));
      for (const command of commands) step(again, command);
    };
    const seconds = median(Array.from({ length: 15 }, () => secondsTaken(replay)));
    const times = run.tick / TICKS_PER_SECOND / seconds;
    yield {
      name: `Simulation, ${code} (up to ${run.enemies.length} enemies)`,
      measured: `${Math.round(times)}× real time`,
      target: { text: '≥ 1000×', met: times >= 1000 },
    };
  }
}

function winRate(fieldFor: (seed: number) => Field): number {
  const seeds = Array.from({ length: TRIES }, (_, index) => FIRST_SEED + index);
  const wins = seeds.filter(
    (seed) => fly(fieldFor(seed), createClumsyPilot(seed)).run.outcome === 'won',
  );
  return (100 * wins.length) / TRIES;
}

export function* difficultyCurve(): Iterable<Figure> {
  const percent = (rate: number): string => `${rate.toFixed(0)}%`;
  const classic = winRate((seed) => fieldOf(codeFromSeed('classic', seed)));
  yield { name: `Clumsy autopilot's wins in ${TRIES} tries, Classic`, measured: percent(classic) };

  const all: number[] = [];
  let before = Infinity;
  for (const season of SEASONS) {
    const fields = LEVELS.filter((level) => level.season === season).map(({ id }) => fieldOf(id));
    const rates = fields.map((field) => winRate(() => field));
    const mean = rates.reduce((sum, rate) => sum + rate) / rates.length;
    yield {
      name: `Clumsy autopilot, ${season}`,
      measured: `${percent(mean)} (${rates.map(percent).join(', ')})`,
      target: all.length > 0 ? { text: 'below the season before', met: mean < before } : undefined,
    };
    all.push(...rates);
    before = mean;
  }
  const [first = NaN, last = NaN] = [all[0], all.at(-1)];
  yield {
    name: 'Clumsy autopilot, first and last level',
    measured: `${percent(first)} and ${percent(last)}`,
    target: { text: '≥ 90% and 10–40%', met: first >= 90 && last >= 10 && last <= 40 },
  };
}
