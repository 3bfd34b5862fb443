import type { Mode } from './layout';
import type { Recording } from './replay';
import { isSolo } from './setup';
import type { Outcome, Run } from './state';

/** Why a result is kept apart from records. */
export const APART = ['little', 'easier', 'checkpoint', 'team', 'race'] as const;

export interface RunResult {
  mode: Mode;
  code: string;
  outcome: Outcome;
  score: number;
  ticks: number;
  /** For a little one, bumps. */
  livesLost: number;
  /** Played at the slower speed. */
  assisted: boolean;
  apart?: (typeof APART)[number];
  /** The level's golden acorn was found. */
  acorn?: true;
}

function apartOf({ field, setup }: Run): RunResult['apart'] {
  if (field.mode === 'race') return 'race';
  if (setup.ease !== 'none') return setup.ease;
  if (setup.phase > 0) return 'checkpoint';
  return isSolo(setup) ? undefined : 'team';
}

export function resultOf({ run, replay: { assisted } }: Omit<Recording, 'tracks'>): RunResult {
  const { mode, code } = run.field;
  const { score, tick: ticks, bumps: livesLost } = run;
  const apart = apartOf(run);
  const marks = { ...(apart && { apart }), ...(run.hasAcorn && { acorn: true as const }) };
  return { mode, code, outcome: run.outcome!, score, ticks, livesLost, assisted, ...marks };
}

/** Whether a run can be a record: a win, or in Endless any score. */
export function counts({ mode, score, outcome, apart }: RunResult): boolean {
  if (apart) return false;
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
