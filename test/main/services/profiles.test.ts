import fs from 'node:fs';
import { expect, test } from 'vitest';
import { AVATARS } from '../../../core/settings';
import { servicesWith } from './temporary-services';

const SAMPLE = fs.readFileSync(new URL('samples/profiles/settings.json', import.meta.url), 'utf8');
const listing = (...names: string[]) => names.map((name) => `[${name}]\nstats = 0,0,0\n`).join('');
const family = (settings = SAMPLE) =>
  servicesWith({ 'players.ini': listing('Leo', 'Mum'), 'settings.json': settings });

test('each player has their own settings over the shared ones', () => {
  const { players, settings } = family();
  expect(players.active()).toMatchObject({ name: 'Leo', little: true });
  expect(settings.get()).toMatchObject({ language: 'en', largeText: true, volume: 0.4 });
  players.choose('Mum');
  expect(players.active()).toMatchObject({ little: false });
  expect(settings.get()).toMatchObject({ language: 'ru', largeText: false, volume: 0.4 });
});

test('one change sets the contrast for its player and the sound for all, and lasts', () => {
  const { settings, relaunch } = family();
  expect(settings.patch({ highContrast: true, muted: true })).toMatchObject({ highContrast: true });
  const later = relaunch();
  expect(later.settings.get()).toMatchObject({ highContrast: true, muted: true });
  later.players.choose('Mum');
  expect(later.settings.get()).toMatchObject({ highContrast: false, muted: true });
});

test("a player can go back to the system's language though the shared one is set", () => {
  expect(family().settings.patch({ language: null }).language).toBeNull();
});

test('what is chosen before anyone plays is where everyone starts', () => {
  const { players, settings } = servicesWith();
  settings.patch({ language: 'ru' });
  players.register('Leo');
  players.choose('Leo');
  expect(settings.get().language).toBe('ru');
});

test('a profile follows a rename, outlives a new animal, and goes with its player', () => {
  const { players, settings, renaming } = family();
  renaming.rename('Leo', 'Leon');
  players.setAvatar('Leon', 'duck');
  expect(players.active()).toMatchObject({ name: 'Leon', little: true, avatar: 'duck' });
  expect(settings.get().largeText).toBe(true);

  renaming.remove('Leon');
  players.register('Leon');
  expect(players.choose('Leon')).toMatchObject({ value: { little: false } });
  expect(settings.get().largeText).toBe(false);
});

test('a bad value in a profile costs only itself', () => {
  const { players, settings, notices } = family(SAMPLE.replace('"en"', '"xx"'));
  expect(settings.get()).toMatchObject({ language: 'ru', largeText: true });
  expect(players.active()).toMatchObject({ avatar: 'cat', little: true });
  expect(notices()).toMatchObject([{ kind: 'bad-value' }]);
});

test('new players get animals that nobody has, until none is left', () => {
  const { players } = servicesWith();
  for (const index of AVATARS.keys()) players.register(`Child ${index}`);
  expect(new Set(players.list().map(({ avatar }) => avatar))).toEqual(new Set(AVATARS));
  expect(players.register('One more').ok).toBe(true);
});

test('the turn goes round the list, to at most five others', () => {
  const { players } = servicesWith({ 'players.ini': listing(...'ABCDEFG') });
  players.choose('E');
  expect(players.next().map(({ name }) => name)).toEqual([...'FGABC']);
});
