import { describe, expect, it } from 'vitest';
import {
  pairsOf,
  pointsOf,
  roundsFor,
  startBout,
  throwIn,
  winnerOf,
  type Bout,
} from '../../../core/rps/bout';
import { helpedWinRate } from '../../../scripts/sparring/rps-duels';

const rightWins = (bout: Bout) => throwIn(throwIn(bout, 1, 'paper'), 0, 'stone');

describe('a game for two', () => {
  it('holds a side to its first throw until the other has made one', () => {
    const bout = throwIn(startBout(1, [false, false]), 1, 'paper');
    expect(throwIn(bout, 1, 'stone')).toBe(bout);
    expect(bout.rounds).toEqual([]);
    expect(roundsFor(throwIn(bout, 0, 'scissors'), 1)).toEqual([
      { player: 'paper', enemy: 'scissors' },
    ]);
  });

  it.each([false, true])('ends at five points, with no luck when help is %s for both', (help) => {
    const bout = Array.from({ length: 9 }).reduce(rightWins, startBout(1, [help, help]));
    expect([pointsOf(bout, 0), pointsOf(bout, 1), winnerOf(bout)]).toEqual([0, 5, 1]);
  });

  it('gives a helped child an edge, and a chance even when every throw is read', () => {
    expect(helpedWinRate(false, 1000)).toSatisfy((rate: number) => rate > 0.65 && rate < 0.85);
    expect(helpedWinRate(true, 1000)).toSatisfy((rate: number) => rate > 0.15 && rate < 0.35);
  });

  it.each([
    ['ab', 'ab'],
    ['abc', 'ab ac bc'],
    ['abcd', 'ab cd ac bd da bc'],
  ])('lets each of %s meet each other once', (people, turns) => {
    expect(
      pairsOf([...people])
        .map((pair) => pair.join(''))
        .join(' '),
    ).toBe(turns);
  });
});
