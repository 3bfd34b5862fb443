import type { Level } from './layout';
import { LEVELS } from './levels';
import type { Mode } from './field';
import { RULES_VERSION, type Recording, type Replay } from './replay';
import { LIVES, type Outcome } from './run';
import { secondsIn } from './units';

export const TABLE_ROWS = 10;
const RECENT_RUNS = 60;
export const MAX_GHOSTS = 40;
export const MAX_GHOST_LETTERS = 256 * 1024;

export interface RunResult {
  mode: Mode;
  code: string;
  outcome: Outcome;
  score: number;
  ticks: number;
  livesLost: number;
  assisted: boolean;
}

interface Ghost {
  result: RunResult;
  replay: Replay;
}

/** One player's. */
export interface Progress {
  totals: { runs: number; crops: number; ticks: number; classicRuns: number; classicWins: number };
  /** The finished levels. Each star may come from a different run. */
  levels: { fastest: RunResult; unharmed: RunResult | null }[];
  classicBest: RunResult | null;
  /** Best first. */
  endlessBest: RunResult[];
  /** Oldest first. */
  recent: RunResult[];
  /** The best run on each level and on the fields played lately. */
  ghosts: Ghost[];
}

/** Finished, finished unharmed, and beat the par time. */
export type Stars = readonly [boolean, boolean, boolean];

export function emptyProgress(): Progress {
  const totals = { runs: 0, crops: 0, ticks: 0, classicRuns: 0, classicWins: 0 };
  return { totals, levels: [], classicBest: null, endlessBest: [], recent: [], ghosts: [] };
}

export function resultOf({ run, replay: { assisted } }: Recording): RunResult {
  const { mode, code } = run.field;
  const { score, tick: ticks } = run;
  return {
    mode,
    code,
    outcome: run.outcome!,
    score,
    ticks,
    livesLost: LIVES - run.lives,
    assisted,
  };
}

/** Sorts the best first: the higher score, then the quicker win, then the unassisted run. */
export function compareResults(a: RunResult, b: RunResult): number {
  const quicker = a.outcome === 'won' ? a.ticks - b.ticks : 0;
  return b.score - a.score || quicker || Number(a.assisted) - Number(b.assisted);
}

function better(old: RunResult | null | undefined, result: RunResult): RunResult {
  return old && compareResults(old, result) <= 0 ? old : result;
}

export function recordOn(progress: Progress, level: Level): Progress['levels'][number] | undefined {
  return progress.levels.find(({ fastest }) => fastest.code === level.id.toUpperCase());
}

export function starsOf(result: RunResult, level: Level): Stars {
  const won = result.outcome === 'won';
  return [won, won && result.livesLost === 0, won && secondsIn(result.ticks) < level.par];
}

export function starsOn(progress: Progress, level: Level): Stars {
  const record = recordOn(progress, level);
  if (!record) return [false, false, false];
  return [true, record.unharmed !== null, starsOf(record.fastest, level)[2]];
}

export function countStars(progress: Progress, levels: readonly Level[] = LEVELS): number {
  return levels.flatMap((level) => starsOn(progress, level)).filter(Boolean).length;
}

export function isOpen(progress: Progress, level: Level): boolean {
  const before = LEVELS[LEVELS.indexOf(level) - 1];
  return !before || [before, level].some((finished) => recordOn(progress, finished));
}

export function ghostOn(progress: Progress, code: string): Ghost | undefined {
  return progress.ghosts.find(
    ({ result, replay }) => result.code === code && replay.rules === RULES_VERSION,
  );
}

/** Keeps the levels' ghosts, then those of the player's records, then the latest. */
function keepGhost(progress: Progress, played: Ghost): Ghost[] {
  const { code } = played.result;
  const old = ghostOn(progress, code);
  const best = old && better(old.result, played.result) === old.result ? old : played;
  const records = [progress.classicBest, ...progress.endlessBest].map((result) => result?.code);
  const rank = ({ result }: Ghost): number =>
    result.mode === 'seasons' || result.code === code ? 0 : records.includes(result.code) ? 1 : 2;
  let letters = 0;
  return [best, ...progress.ghosts.filter(({ result }) => result.code !== code)]
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MAX_GHOSTS)
    .filter(({ replay }) => (letters += replay.inputs.length) <= MAX_GHOST_LETTERS);
}

function withLevel(levels: Progress['levels'], result: RunResult): Progress['levels'] {
  const old = levels.find(({ fastest }) => fastest.code === result.code);
  const oldUnharmed = old?.unharmed ?? null;
  const earnsUnharmed = result.livesLost === 0 && (!oldUnharmed || oldUnharmed.assisted);
  return [
    ...levels.filter((level) => level !== old),
    { fastest: better(old?.fastest, result), unharmed: earnsUnharmed ? result : oldUnharmed },
  ];
}

export function withRun(before: Progress, recording: Recording): Progress {
  const result = resultOf(recording);
  const { totals } = before;
  const won = result.outcome === 'won';
  const classic = result.mode === 'classic';
  const after: Progress = {
    ...before,
    totals: {
      runs: totals.runs + 1,
      crops: totals.crops + recording.run.crops,
      ticks: totals.ticks + result.ticks,
      classicRuns: totals.classicRuns + Number(classic),
      classicWins: totals.classicWins + Number(classic && won),
    },
    recent: [...before.recent, result].slice(-RECENT_RUNS),
  };
  if (classic && won) after.classicBest = better(before.classicBest, result);
  if (result.mode === 'seasons' && won) after.levels = withLevel(before.levels, result);
  if (result.mode === 'endless' && result.score > 0) {
    after.endlessBest = [...before.endlessBest, result].sort(compareResults).slice(0, TABLE_ROWS);
  }
  if (result.score === 0) return after;
  return { ...after, ghosts: keepGhost(after, { result, replay: recording.replay }) };
}
