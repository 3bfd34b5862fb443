import { describe, expect, test } from 'vitest';
import { changing } from '../../../core/family/renaming';
import { UNASSISTED } from '../../../core/party/assistance';
import { pairAfter } from '../../../core/party/rota';
import {
  guestSeat,
  onEasier,
  playersIn,
  renamedInParty,
  robotSeat,
  sharedSeat,
  soloSeat,
  withPlayersAsNow,
  type Party,
} from '../../../core/party/seats';

const mia = { name: 'Mia', avatar: 'cat', little: true } as const;
const ben = { name: 'Ben', avatar: 'dog', little: false } as const;

describe('assistance', () => {
  test('a little one alone is guided and cannot lose', () => {
    expect(soloSeat(mia).assistance).toEqual({ ...UNASSISTED, guided: true, difficulty: 'safe' });
    expect(soloSeat(ben).assistance).toEqual(UNASSISTED);
  });

  test('beside others she has the helping hand, unless it is declined', () => {
    expect(sharedSeat(mia).assistance).toEqual({ ...UNASSISTED, guided: true, helpingHand: true });
    expect(sharedSeat(mia, false).assistance.helpingHand).toBe(false);
    expect(sharedSeat(ben, true).assistance).toEqual({ ...UNASSISTED, helpingHand: true });
  });

  test('Easier eases a full game and leaves a safe one safe', () => {
    const eased = onEasier([soloSeat(ben), soloSeat(mia)]);
    expect(eased.map(({ assistance }) => assistance.difficulty)).toEqual(['easier', 'safe']);
  });
});

test('a renamed player keeps the seat, and a deleted one leaves it to a guest', () => {
  const party = [sharedSeat(mia), guestSeat('pig'), sharedSeat(ben)];
  expect(playersIn(renamedInParty(party, changing('Mia', 'Maya')))).toEqual(['Maya', 'Ben']);
  expect(playersIn(renamedInParty(party, changing('Mia', null)))).toEqual(['Ben']);
});

test('a seat follows its player’s new animal and size, but takes no other seat’s animal', () => {
  const party = [sharedSeat(mia), sharedSeat(ben, true), guestSeat('pig')];
  const now = [
    { ...mia, avatar: 'frog', little: false },
    { ...ben, avatar: 'pig' },
  ] as const;
  expect(withPlayersAsNow(party, now)).toEqual([sharedSeat(now[0], true), party[1], party[2]]);
});

describe('the rota', () => {
  const turns = (party: Party, count: number): string[] =>
    Array.from({ length: count }, (_, played) => String(pairAfter(played, party)?.toSorted()));

  test.each([
    [2, 1],
    [3, 3],
    [4, 6],
  ])('among %i seats every two meet once before any meet again', (seats, pairs) => {
    const party = Array.from({ length: seats }, () => guestSeat('pig'));
    expect(new Set(turns(party, pairs)).size).toBe(pairs);
    expect(pairAfter(pairs, party)).toEqual(pairAfter(0, party));
  });

  test('two robots never meet, and one seat has no pair', () => {
    const party = [robotSeat('cow', 'easy'), robotSeat('pig', 'hard'), sharedSeat(ben)];
    expect(turns(party, 3)).toEqual(['0,2', '1,2', '0,2']);
    expect(pairAfter(0, [soloSeat(ben)])).toBeUndefined();
  });
});
