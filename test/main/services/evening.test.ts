import fs from 'node:fs';
import { expect, test } from 'vitest';
import { createEvening } from '../../../main/services/evening';
import { servicesWith } from './temporary-services';

const MINUTE = 60_000;
const local = (day: number, hour: number, minute = 0) =>
  new Date(2026, 5, day, hour, minute).getTime();
const WIN = { game: 'harvest', won: true, stars: 3 } as const;

function home(files = {}, now = local(1, 19)) {
  const players = '[Leo]\nstats = 0,0,0\n[Mum]\nstats = 0,0,0\n';
  const services = servicesWith({ 'players.ini': players, ...files });
  services.players.choose('Leo');
  const clock = { now };
  const open = (on) => createEvening(on, () => clock.now);
  return { ...services, clock, evening: open(services), reopen: () => open(services.relaunch()) };
}

test('rounds add up by player and game, guests aside, and nothing is written without a sunset', () => {
  const { evening, at } = home();
  evening.note([WIN]);
  evening.note([
    { ...WIN, won: false, stars: 1 },
    { game: 'rps', won: false, points: 7, name: 'Mum' },
    { ...WIN, name: 'A guest' },
  ]);
  expect(evening.get().tallies).toEqual([
    { name: 'Leo', game: 'harvest', rounds: 2, wins: 1, stars: 4, points: 0 },
    { name: 'Mum', game: 'rps', rounds: 1, wins: 0, stars: 0, points: 7 },
  ]);
  expect(fs.existsSync(at('evening.json'))).toBe(false);
});

test('a sunset survives a restart, with the rounds from before and after it was set', () => {
  const { evening, reopen, clock } = home();
  evening.note([WIN]);
  evening.setSunset(20);
  evening.note([WIN]);
  expect(reopen().get()).toMatchObject({
    sunset: clock.now + 20 * MINUTE,
    tallies: [{ rounds: 2 }],
  });
});

test('calling the sunset off keeps what was done', () => {
  const { evening } = home();
  evening.setSunset(0);
  evening.note([WIN]);
  expect(evening.setSunset(null)).toMatchObject({ sunset: null, tallies: [{ rounds: 1 }] });
});

test.each([
  ['lasts past midnight', local(2, 4, 59), 1],
  ['ends in the morning', local(2, 5), 0],
  ['ends if the clock is put far back', local(-30, 19), 0],
])('the night %s', (_, later, left) => {
  const { evening, clock } = home();
  evening.setSunset(10);
  evening.note([WIN]);
  clock.now = later;
  expect(evening.get().tallies).toHaveLength(left);
  expect(evening.get().sunset).toBe(left ? local(1, 19, 10) : null);
});

test('a stored evening opens, and follows a rename and a delete', () => {
  const sample = fs.readFileSync(new URL('samples/profiles/evening.json', import.meta.url), 'utf8');
  const { sunset } = JSON.parse(sample);
  const { evening, renaming } = home({ 'evening.json': sample }, sunset);
  renaming.rename('Leo', 'Leon');
  expect(evening.get()).toMatchObject({ sunset, tallies: [{ name: 'Leon', stars: 5 }] });
  renaming.remove('Leon');
  expect(evening.get().tallies).toEqual([]);
});
