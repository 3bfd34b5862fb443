import { earnedWith, joinEarned, type Earned } from './earned';
import { ghostsWith, type Ghosts } from './ghosts';
import { emptyRecordBook, joinRecords, withRecord, type RecordBook } from './records';
import type { Recording } from './replay';
import { resultOf, type RunResult } from './results';

export { countStars, isOpen, starsOf, starsOn } from './earned';
export { ghostOn, MAX_GHOST_LETTERS, MAX_GHOSTS } from './ghosts';
export { TABLE_ROWS } from './records';
export { compareResults, resultOf, type RunResult } from './results';

const RECENT_RUNS = 60;

/** One player's. */
export interface Progress extends RecordBook, Earned, Ghosts {
  totals: { runs: number; crops: number; ticks: number; classicRuns: number; classicWins: number };
  /** Runs played in a team or a race, once there is one. */
  together?: number;
  /** Oldest first. */
  recent: RunResult[];
}

export function emptyProgress(): Progress {
  const totals = { runs: 0, crops: 0, ticks: 0, classicRuns: 0, classicWins: 0 };
  return { totals, ...emptyRecordBook(), stars: [], opened: [], recent: [], ghosts: [] };
}

export function withRun(before: Progress, recording: Omit<Recording, 'tracks'>): Progress {
  const result = resultOf(recording);
  const { level } = recording.run.field;
  const { totals } = before;
  const classic = result.mode === 'classic' && !result.apart;
  const recorded = withRecord(before, result);
  return {
    ...recorded,
    ...(level && earnedWith(before, level, result)),
    ...(recording.run.heroes.length > 1 && { together: (before.together ?? 0) + 1 }),
    totals: {
      runs: totals.runs + 1,
      crops: totals.crops + recording.run.crops,
      ticks: totals.ticks + result.ticks,
      classicRuns: totals.classicRuns + Number(classic),
      classicWins: totals.classicWins + Number(classic && result.outcome === 'won'),
    },
    recent: [...before.recent, result].slice(-RECENT_RUNS),
    ghosts: ghostsWith(recorded, { result, replay: recording.replay }),
  };
}

/** Joins progress that was lost and put back with what was played from nothing meanwhile. */
export function joinProgress(earlier: Progress, later: Progress): Progress {
  const sum = (name: keyof Progress['totals']): number => earlier.totals[name] + later.totals[name];
  const joined: Progress = {
    ...earlier,
    ...joinRecords(earlier, later),
    slower: joinRecords(earlier.slower, later.slower),
    ...joinEarned(earlier, later),
    ...(later.together && { together: (earlier.together ?? 0) + later.together }),
    totals: {
      runs: sum('runs'),
      crops: sum('crops'),
      ticks: sum('ticks'),
      classicRuns: sum('classicRuns'),
      classicWins: sum('classicWins'),
    },
    recent: [...earlier.recent, ...later.recent].slice(-RECENT_RUNS),
  };
  return later.ghosts.reduceRight(
    (kept, ghost) => ({ ...kept, ghosts: ghostsWith(kept, ghost) }),
    joined,
  );
}
