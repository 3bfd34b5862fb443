import fc from 'fast-check';
import { expect, test } from 'vitest';
import { guestSeat, robotSeat, sharedSeat, plainSeat } from '../../../core/party/seats';
import {
  areTheSame,
  withControls,
  storedDevice,
  takersOf,
} from '../../../renderer/shell/cup/cup-seats';
import {
  canStart,
  withNextCandidate,
  withPerson,
  withRobot,
  type Places,
} from '../../../renderer/shell/join/places';

const player = (name, avatar, little = false) => ({ name, avatar, little });
const [MIRA, LEO, IDA] = [
  player('Mira', 'cat'),
  player('Leo', 'rabbit', true),
  player('Ida', 'cat'),
];
const PLAYERS = [MIRA, LEO, IDA];
const MOUSE = { kind: 'mouse' } as const;
const join = (places: Places) => withPerson(places, MOUSE, PLAYERS);

test('the stored players sit down in turn, and a guest comes only after them', () => {
  expect(join(join(join(join([]))))).toMatchObject([
    { player: 'Mira', avatar: 'cat' },
    { player: 'Leo', avatar: 'rabbit' },
    { player: 'Ida', avatar: 'dog' },
    { player: null, avatar: 'chick' },
  ]);
});

test('a device brings back whoever last had it', () => {
  const players = [MIRA, LEO, { ...IDA, control: 'mouse' }];
  expect(withPerson([], MOUSE, players)).toMatchObject([{ player: 'Ida' }]);
});

test('the helping hand comes and goes with a little one', () => {
  const withLeo = join(join([]));
  expect(withLeo[1]).toMatchObject({ player: 'Leo', assistance: { helpingHand: true } });
  expect(withNextCandidate(withLeo, 1, -1, PLAYERS)[1]).toMatchObject({
    player: null,
    assistance: { helpingHand: false },
  });
});

test('whatever is pressed, no animal and no player has two seats', () => {
  const move = fc.tuple(fc.nat(4), fc.nat(3), fc.constantFrom<1 | -1>(1, -1));
  fc.assert(
    fc.property(fc.array(move, { maxLength: 60, size: 'max' }), (moves) => {
      let places: Places = [];
      for (const [kind, seat, step] of moves) {
        if (kind === 0) places = join(places);
        else if (kind === 1)
          places = step > 0 ? withRobot(places, PLAYERS) : places.toSpliced(seat, 1);
        else places = withNextCandidate(places, seat, step, PLAYERS);
        const names = places.flatMap(({ player }) => player ?? []);
        expect(new Set(names).size).toBe(names.length);
        expect(new Set(places.map(({ avatar }) => avatar)).size).toBe(places.length);
        expect(places.length).toBeLessThanOrEqual(4);
      }
    }),
  );
});

test('at a full table a person takes a robot’s seat, but never another person’s', () => {
  const full = join(join(withRobot(join([]), PLAYERS)));
  const people = join(full);
  expect(people.map(({ robot }) => robot)).toEqual([undefined, undefined, undefined, undefined]);
  expect(join(people)).toBe(people);
});

test('a party needs two seats and a person', () => {
  const robots = withRobot(withRobot([], PLAYERS), PLAYERS);
  expect([join([]), robots, join(robots)].map(canStart)).toEqual([false, false, true]);
});

const KEYS = { kind: 'keys', group: 'ijkl' } as const;
const PARTY = [sharedSeat(MIRA, true), guestSeat('dog'), robotSeat('pig', 'hard')];
const STORED = withControls(PARTY, [KEYS, { kind: 'pad', index: 2, model: 'X' }]);

test('a cup seats its own party again, with its pads awaited', () => {
  expect(STORED.map(plainSeat)).toEqual(PARTY);
  expect(STORED.map(storedDevice)).toEqual([
    KEYS,
    { kind: 'pad', index: null, model: '' },
    undefined,
  ]);
});

test('a cup notices a newcomer and a changed helping hand, but not other seats or devices', () => {
  const now = (...seats) => [...seats, PARTY[2]];
  expect(areTheSame(STORED, now(PARTY[1], PARTY[0]))).toBe(true);
  expect(areTheSame(STORED, now(sharedSeat(MIRA), PARTY[1]))).toBe(false);
  expect(areTheSame(STORED, now(sharedSeat(LEO), PARTY[0]))).toBe(false);
  // Mira keeps her own stars, and Leo takes the guest's.
  expect(takersOf(STORED, now(sharedSeat(LEO), PARTY[0]))).toEqual([1, 0, 2]);
  expect(takersOf(STORED, now(PARTY[0]))).toBeUndefined();
});
