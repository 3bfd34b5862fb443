import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { beginCup, nextRound, nextSeed, withResult } from '../../../core/cup/cup';
import { scheduleFor } from '../../../core/cup/schedule';
import { standingsOf, starsOf } from '../../../core/cup/standings';
import { GAMES } from '../../../core/games';
import { createRandom, nextFloat } from '../../../core/random';
import { entrants, played } from './cups';

const guests = (count: number) => entrants(...Array(count).fill(null));

describe.each([2, 3, 4])('a cup for %i', (count) => {
  const rounds = scheduleFor(count);
  const seats = [...Array(count).keys()];
  const times = (fits) => rounds.filter(fits).length;

  test('gives every seat each game equally often', () => {
    for (const game of GAMES) {
      const counts = seats.map((seat) => times((r) => r.game === game && r.seats.includes(seat)));
      expect(new Set(counts).size).toBe(1);
      expect(counts[0]).toBeGreaterThan(0);
    }
  });

  test('has every pair meet equally often', () => {
    const pairs = seats.flatMap((a) => seats.slice(a + 1).map((b) => [a, b]));
    const meetings = pairs.map((pair) => times((r) => pair.every((s) => r.seats.includes(s))));
    expect(new Set(meetings).size).toBe(1);
  });

  test('lets every seat move first as often as second', () => {
    const moves = (seat, at) => times((r) => r.game === 'tictactoe' && r.seats[at] === seat);
    for (const seat of seats) expect(moves(seat, 0)).toBe(moves(seat, 1));
  });

  test('keeps nobody waiting for more than two rounds', () => {
    for (const seat of seats) {
      expect(rounds.map((r) => (r.seats.includes(seat) ? 'x' : '-')).join('')).not.toContain('---');
    }
  });

  test('is shared when every round is level', () => {
    const places = standingsOf(played(guests(count), () => 0)).map(({ place }) => place);
    expect(places).toEqual(seats.map(() => 1));
  });

  test('ranks the seats by strength, wherever they sit', () => {
    fc.assert(
      fc.property(fc.shuffledSubarray(seats, { minLength: count }), (order) => {
        const cup = played(guests(count), (seat) => -order.indexOf(seat));
        expect(standingsOf(cup).map(({ seat }) => seat)).toEqual(order);
      }),
    );
  });

  test('is often won by a helped seat that beats each rival one time in three', () => {
    const random = createRandom(count);
    const cupsWon = (helped: boolean) => {
      const who = entrants({ helped }, ...Array(count - 1).fill(null));
      // The square of a uniform draw exceeds another such draw a third of the time.
      const cups = Array.from({ length: 1000 }, () =>
        played(who, (seat) => nextFloat(random) ** (seat === 0 ? 2 : 1)),
      );
      return cups.filter((cup) => standingsOf(cup).some((s) => !s.seat && s.place === 1)).length;
    };
    const ofThousand = { 2: [225, 476], 3: [116, 406], 4: [83, 207] };
    expect([cupsWon(false), cupsWon(true)]).toEqual(ofThousand[count]);
  });
});

test('a round gives stars by place, and the last gives twice as many', () => {
  const first = withResult(beginCup(guests(4), 1), [5, 9, 5, 0]);
  expect([0, 1, 2, 3].map((seat) => starsOf(first, seat))).toEqual([3, 4, 3, 1]);
  const whole = played(guests(2), (seat) => seat);
  expect([starsOf(whole, 0, 8), starsOf(whole, 1, 8)]).toEqual([2, 6]);
  expect(nextRound(whole)).toBeUndefined();
});

test('points that do not fit the round change nothing', () => {
  const cup = beginCup(guests(3), 1);
  expect(withResult(cup, [1, 2])).toBe(cup);
  const over = played(guests(2), () => 1);
  expect(withResult(over, [1, 2])).toBe(over);
});

test('a round between two autopilots is settled at once', () => {
  const who = entrants('Mira', { plays: 'easy' }, { plays: 'hard' }, { plays: 'medium' });
  let cup = beginCup(who, 3);
  while (nextRound(cup)) {
    expect(nextRound(cup).seats).toContain(0);
    cup = withResult(cup, nextRound(cup).seats.map(Number));
  }
  expect(cup.results).toHaveLength(9);
});

test('each round has a seed of its own', () => {
  const seeds = [0, 1, 2, 3].map((rounds) => nextSeed(played(guests(2), Number, rounds)));
  expect(new Set(seeds).size).toBe(4);
});
