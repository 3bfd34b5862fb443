import { describe, expect, it } from 'vitest';
import type { Contest } from '../../../core/rps/match';
import {
  hintOffered,
  isOpen,
  nextRival,
  noProgress,
  packMatch,
  recordOf,
  suggestedContest,
  waitingMatch,
  withMatch,
} from '../../../core/rps/progress';
import { RIVALS } from '../../../core/rps/rivals';
import { matchOf } from './rounds';

const WON = 'W'.repeat(12);
const LOST = 'L'.repeat(6);

const after = (...matches: [Contest, string][]) =>
  matches.reduce(
    (progress, match) => withMatch(progress, packMatch(matchOf(...match))),
    noProgress(),
  );

describe('progress', () => {
  it('keeps one unfinished match for each contest, and records nothing of them', () => {
    const progress = after(['Hard', 'W'], ['bull', 'L'], ['Hard', 'WW']);
    expect(waitingMatch(progress, 'Hard')).toEqual(matchOf('Hard', 'WW'));
    expect(waitingMatch(progress, 'bull')).toEqual(matchOf('bull', 'L'));
    expect({ ...progress, waiting: [] }).toEqual(noProgress());
  });

  it('keeps the best score through a worse run', () => {
    expect(recordOf(after(['Hard', 'WWLL'], ['Hard', 'WLL']), 'Hard')).toMatchObject({
      played: 2,
      best: 14,
      recent: [14, 2],
    });
  });

  it('opens the ladder a rung at a time, and the Oracle from the start', () => {
    const open = (progress = noProgress()) => RIVALS.filter((rival) => isOpen(progress, rival));
    expect(open()).toEqual(['bull']);
    expect(isOpen(noProgress(), 'oracle')).toBe(true);
    expect(open(after(['bull', LOST]))).toEqual(['bull']);
    expect(open(after(['bull', WON], ['bull', LOST]))).toEqual(['bull', 'hen']);
    expect(
      nextRival(after(...RIVALS.map((rival): [Contest, string] => [rival, WON]))),
    ).toBeUndefined();
  });

  it('offers a hint after two lost duels, until the rival is beaten', () => {
    const lost: [Contest, string] = ['bull', LOST];
    expect(hintOffered(after(lost), 'bull')).toBe(false);
    expect(hintOffered(after(lost, lost), 'bull')).toBe(true);
    expect(hintOffered(after(lost, lost, ['bull', WON]), 'bull')).toBe(false);
  });

  it('suggests the match left last, or else what follows the last one played', () => {
    expect(suggestedContest(noProgress())).toBeUndefined();
    expect(suggestedContest(after(['Hard', 'W'], ['Normal', 'LL']))).toBe('Hard');
    expect(suggestedContest(after(['Hard', 'LL'], ['Normal', 'LL'], ['Hard', 'LL']))).toBe('Hard');
    expect(suggestedContest(after(['bull', WON]))).toBe('hen');
  });

  it('gives the Oracle its own duels only, and stays bounded', () => {
    expect(after(['bull', WON], ['Normal', 'LL']).oracleMemory).toBe('');
    const progress = after(...Array<[Contest, string]>(40).fill(['oracle', 'WL'.repeat(25)]));
    expect(progress.oracleMemory).toHaveLength(2 * 500);
    expect(progress.history.join('')).toHaveLength(2 * 1000);
    expect(recordOf(progress, 'oracle')).toMatchObject({
      played: 40,
      won: 40,
      recent: Array(20).fill(0),
    });
  });
});
