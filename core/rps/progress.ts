import { tally, type Round } from './attacks';
import { runAfter, type Mode } from './classic';
import { isMode, isOver, isRival, wonDuel, type Contest, type Duellist, type Match } from './match';
import { readRounds, writeRounds } from './notation';
import { RIVALS, type Rival } from './rivals';

const LOSSES_BEFORE_HINT = 2;
const ORACLE_MEMORY_ROUNDS = 500;
const HISTORY_ROUNDS = 1000;
const RECENT_RESULTS = 20;

/** A match with its rounds in written form. */
export type SavedMatch = Omit<Match, 'rounds'> & { rounds: string };

export interface ContestRecord {
  contest: Contest;
  /** 0 where all that is known is a score from `scores.txt` or an import. */
  played: number;
  /** Duels only. */
  won: number;
  /** A result is a run's score, or a duel's wins less its losses. */
  best: number;
  recent: number[];
}

/** All that is kept for one player. */
export interface Progress {
  /** At most one unfinished match for each contest, the latest last. */
  waiting: SavedMatch[];
  /** The latest played last. */
  records: ContestRecord[];
  /** The rounds of the latest finished matches, for the habit report. */
  history: string[];
  oracleMemory: string;
  /** Scores that may not have reached `scores.txt` yet. */
  owed: { mode: Mode; score: number }[];
}

export function noProgress(): Progress {
  return { waiting: [], records: [], history: [], oracleMemory: '', owed: [] };
}

export function packMatch(match: Match): SavedMatch {
  return { ...match, rounds: writeRounds(match.rounds) };
}

export function unpackMatch(saved: SavedMatch): Match {
  return { ...saved, rounds: readRounds(saved.rounds) };
}

export function waitingMatch(progress: Progress, contest: Contest): Match | undefined {
  const saved = progress.waiting.find((match) => match.contest === contest);
  return saved && unpackMatch(saved);
}

export function recordOf(progress: Progress, contest: Contest): ContestRecord | undefined {
  return progress.records.find((record) => record.contest === contest);
}

export function hasBeaten(progress: Progress, duellist: Duellist): boolean {
  return (recordOf(progress, duellist)?.won ?? 0) > 0;
}

/** The lowest rung not yet won, which is also the highest that is open. */
export function nextRival(progress: Progress): Rival | undefined {
  return RIVALS.find((rival) => !hasBeaten(progress, rival));
}

export function isOpen(progress: Progress, duellist: Duellist): boolean {
  return duellist === 'oracle' || hasBeaten(progress, duellist) || nextRival(progress) === duellist;
}

export function hintOffered(progress: Progress, rival: Rival): boolean {
  const record = recordOf(progress, rival);
  return record?.won === 0 && record.played >= LOSSES_BEFORE_HINT;
}

export function withoutWaiting(progress: Progress, contest: Contest): Progress {
  return { ...progress, waiting: progress.waiting.filter((match) => match.contest !== contest) };
}

export function withoutOracleMemory(progress: Progress): Progress {
  return { ...progress, oracleMemory: '' };
}

/** Makes a score from elsewhere the player's best. Gives `progress` itself if it is no better. */
export function withScoreSeen(progress: Progress, mode: Mode, score: number): Progress {
  const record = recordOf(progress, mode);
  if (record && record.best >= score) return progress;
  const records = record
    ? progress.records.map((other) => (other === record ? { ...record, best: score } : other))
    : [{ contest: mode, played: 0, won: 0, best: score, recent: [] }, ...progress.records];
  return { ...progress, records };
}

/** What a returning player most likely wants: the match they left, or more of the last one. */
export function suggestedContest(progress: Progress): Contest | undefined {
  const waiting = progress.waiting.at(-1);
  if (waiting) return waiting.contest;
  const last = progress.records.findLast(({ played }) => played > 0)?.contest;
  return last && isRival(last) ? (nextRival(progress) ?? 'oracle') : last;
}

export function resultOf(contest: Contest, rounds: readonly Round[]): number {
  if (isMode(contest)) return runAfter(rounds, contest).score;
  const { win, loss } = tally(rounds);
  return win - loss;
}

/** The latest matches that fit the limit, and always the very latest. */
function trimmed(history: string[]): string[] {
  let letters = 0;
  const tooOld = history.findLastIndex((rounds) => (letters += rounds.length) > 2 * HISTORY_ROUNDS);
  return history.slice(Math.min(tooOld + 1, history.length - 1));
}

/** Keeps an unfinished match to be resumed, or counts a finished one. */
export function withMatch(earlier: Progress, saved: SavedMatch): Progress {
  const match = unpackMatch(saved);
  const { contest } = match;
  const progress = withoutWaiting(earlier, contest);
  if (!isOver(match)) return { ...progress, waiting: [...progress.waiting, saved] };

  const result = resultOf(contest, match.rounds);
  const before = recordOf(progress, contest);
  const record = {
    contest,
    played: (before?.played ?? 0) + 1,
    won: (before?.won ?? 0) + Number(!isMode(contest) && wonDuel(match)),
    best: Math.max(before?.best ?? result, result),
    recent: [...(before?.recent ?? []), result].slice(-RECENT_RESULTS),
  };
  const learnt = contest === 'oracle' ? saved.rounds : '';
  return {
    waiting: progress.waiting,
    records: [...progress.records.filter((other) => other !== before), record],
    history: trimmed([...progress.history, saved.rounds]),
    oracleMemory: (progress.oracleMemory + learnt).slice(-2 * ORACLE_MEMORY_ROUNDS),
    owed: isMode(contest)
      ? [...progress.owed.filter(({ mode }) => mode !== contest), { mode: contest, score: result }]
      : progress.owed,
  };
}

function combineRecords(earlier: ContestRecord | undefined, later: ContestRecord): ContestRecord {
  if (!earlier) return later;
  return {
    contest: later.contest,
    played: earlier.played + later.played,
    won: earlier.won + later.won,
    best: Math.max(earlier.best, later.best),
    recent: [...earlier.recent, ...later.recent].slice(-RECENT_RESULTS),
  };
}

/** Joins progress that had been lost with what was played from nothing since. */
export function combineProgress(earlier: Progress, later: Progress): Progress {
  return {
    waiting: [
      ...earlier.waiting.filter(({ contest }) => !waitingMatch(later, contest)),
      ...later.waiting,
    ],
    records: [
      ...earlier.records.filter(({ contest }) => !recordOf(later, contest)),
      ...later.records.map((record) => combineRecords(recordOf(earlier, record.contest), record)),
    ],
    history: trimmed([...earlier.history, ...later.history]),
    oracleMemory: (earlier.oracleMemory + later.oracleMemory).slice(-2 * ORACLE_MEMORY_ROUNDS),
    owed: later.owed,
  };
}
