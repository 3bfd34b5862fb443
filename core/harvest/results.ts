import type { Mode } from './layout';
import type { Recording } from './replay';
import { LIVES, type Outcome } from './run';

export interface RunResult {
  mode: Mode;
  code: string;
  outcome: Outcome;
  score: number;
  ticks: number;
  livesLost: number;
  /** Played at the slower speed. */
  assisted: boolean;
}

export function resultOf({ run, replay: { assisted } }: Recording): RunResult {
  const { mode, code } = run.field;
  const { score, tick: ticks } = run;
  const livesLost = LIVES - run.lives;
  return { mode, code, outcome: run.outcome!, score, ticks, livesLost, assisted };
}

/** Whether a run can be a record: a win, or in Endless any score. */
export function counts({ mode, score, outcome }: RunResult): boolean {
  return mode === 'endless' ? score > 0 : outcome === 'won';
}

/** Sorts the best first: full speed before slower, then the higher score, then the quicker win. */
export function compareResults(a: RunResult, b: RunResult): number {
  const quicker = a.outcome === 'won' ? a.ticks - b.ticks : 0;
  return Number(a.assisted) - Number(b.assisted) || b.score - a.score || quicker;
}

/** On a tie, the old one stands. */
export function better(old: RunResult | null | undefined, result: RunResult): RunResult {
  return old && compareResults(old, result) <= 0 ? old : result;
}
