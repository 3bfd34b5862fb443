import fs from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../../core/settings';
import type { Services } from '../../../main/services';
import { offerFile } from '../../../main/storage/offered-file';
import { servicesWith } from './temporary-services';

const SHAPE = {
  game: 'rps',
  version: 2,
  schema: v.object({ best: v.number() }),
  initial: () => ({ best: 0 }),
  migrate: (best: unknown) => ({ best }),
} as const;

test('settings and the window’s bounds are remembered', () => {
  const { settings, relaunch } = servicesWith();
  expect(settings.get()).toEqual(DEFAULT_SETTINGS);
  settings.patch({ volume: 0.2, language: 'ru' });
  settings.patch({ muted: true, volume: undefined });
  settings.rememberBounds({ width: 900, height: 700 });
  const next = relaunch().settings;
  expect(next.get()).toEqual({ ...DEFAULT_SETTINGS, volume: 0.2, language: 'ru', muted: true });
  expect(next.bounds()).toEqual({ width: 900, height: 700 });
});

test('reading creates no file', () => {
  const { settings, progress, notices, folder } = servicesWith();
  expect([settings.bounds(), progress.open(SHAPE).all(), notices()]).toEqual([undefined, [], []]);
  expect(fs.readdirSync(folder)).toEqual([]);
});

test('progress is kept for each player, whatever the name', () => {
  const { progress, relaunch } = servicesWith();
  const store = progress.open(SHAPE);
  const names = ['__proto__', 'J.R', '__internal__'];
  for (const [best, name] of names.entries()) store.update(name, () => ({ best }));
  expect(() => store.update('J.R', () => ({ best: NaN }))).toThrow();
  expect(relaunch().progress.open(SHAPE).all()).toEqual(
    names.map((name, best) => ({ name, data: { best } })),
  );
});

test('progress from an earlier version is migrated', () => {
  const { progress } = servicesWith({
    'progress-rps.json': '{"version":1,"players":[{"name":"Ida","data":7}]}',
  });
  expect(progress.open(SHAPE).get('Ida')).toEqual({ best: 7 });
});

describe.each(['', '\0\0\0\0', '{"version":1,"sett', '[]', 'null'])(
  'a store holding %j',
  (corrupt) => {
    const notice = { kind: 'set-aside', file: 'settings.json', keptAs: 'settings.damaged-1.json' };

    test('is set aside, and the app starts', () => {
      const { settings, notices, text } = servicesWith({ 'settings.json': corrupt });
      expect(settings.get()).toEqual(DEFAULT_SETTINGS);
      expect(notices()).toEqual([{ ...notice, restored: false }]);
      expect(text(notice.keptAs)).toBe(corrupt);
    });

    test('is restored from its last good copy', () => {
      const { settings, edit, relaunch } = servicesWith();
      settings.patch({ volume: 0.2 });
      edit('settings.json', corrupt);
      const next = relaunch();
      expect(next.settings.get().volume).toBe(0.2);
      expect(next.notices()).toEqual([{ ...notice, restored: true }]);
    });
  },
);

test.each([
  ['volume', { settings: { volume: 'loud', muted: true } }],
  ['bounds', { settings: { muted: true }, bounds: { width: null } }],
  ['activePlayer', { settings: { muted: true }, activePlayer: 7 }],
])('a bad %s in the settings costs only itself, and is named', (key, stored) => {
  const original = JSON.stringify({ version: 1, ...stored });
  const { settings, notices, text, relaunch } = servicesWith({ 'settings.json': original });
  expect(settings.get()).toEqual({ ...DEFAULT_SETTINGS, muted: true });
  expect(notices()).toEqual([{ kind: 'bad-value', file: 'settings.json', key }]);

  settings.patch({ largeText: true });
  expect(text('settings.original-1.json')).toBe(original);
  const next = relaunch();
  expect([next.settings.get().muted, next.notices()]).toEqual([true, []]);
});

test('a bad avatar costs no other player theirs', () => {
  const avatars = [
    { name: 'Ida', avatar: 'dragon' },
    { name: 'Ben', avatar: 'frog' },
  ];
  const { players, notices } = servicesWith({
    'players.ini': '[Ben]\n',
    'settings.json': JSON.stringify({ version: 1, avatars }),
  });
  expect(players.find('Ben')?.avatar).toBe('frog');
  expect(notices()).toMatchObject([{ kind: 'bad-value', key: 'avatars' }]);
});

test('a store of any name, and one for the whole family, follow renames and backups', async () => {
  const open = ({ progress }: Services) => ({
    profile: progress.open({ ...SHAPE, game: 'profile' }),
    cups: progress.openShared<{ winners: string[] }>({
      name: 'cups',
      version: 1,
      schema: v.object({ winners: v.array(v.string()) }),
      empty: { winners: [] },
      combine: (earlier, later) => ({ winners: [...earlier.winners, ...later.winners] }),
      renameInside: ({ winners }, from, to) => ({
        winners: winners.flatMap((name) => (name === from ? (to ?? []) : name)),
      }),
    }),
  });
  const old = servicesWith({ 'players.ini': '[Ida]\n' });
  const stores = open(old);
  stores.profile.update('Ida', () => ({ best: 3 }));
  stores.cups.update(() => ({ winners: ['Ida'] }));
  old.renaming.rename('Ida', 'Pia');
  (await old.backups()).write(old.at('backup.json'));

  const fresh = servicesWith();
  const { profile, cups } = open(fresh);
  (await fresh.backups()).restore(offerFile(old.at('backup.json')));
  expect([profile.get('Pia'), cups.get()]).toEqual([{ best: 3 }, { winners: ['Pia'] }]);
});

test('a store from a newer version is left intact while play goes on', () => {
  const newer = '{"version":3,"people":{}}';
  const { progress, notices, flush, text } = servicesWith({ 'progress-rps.json': newer });
  const store = progress.open(SHAPE);
  store.update('Ida', () => ({ best: 4 }));
  expect(store.get('Ida')).toEqual({ best: 4 });
  expect(notices()).toEqual([{ kind: 'newer', file: 'progress-rps.json' }]);
  expect(flush()).toEqual(['progress-rps.json']);
  expect(text('progress-rps.json')).toBe(newer);
});

test('version 1 of the settings and the journal is still read', () => {
  const samples = path.join(import.meta.dirname, 'samples/version-1');
  const files = fs
    .readdirSync(samples)
    .map((name) => [name, fs.readFileSync(path.join(samples, name))]);
  const { players, settings, saves, watch, notices } = servicesWith(Object.fromEntries(files));
  watch();
  expect(players.active()).toMatchObject({ name: 'Ida', avatar: 'frog', wins: 9 });
  expect(players.list().map(({ name }) => name)).toEqual(['Ida', 'Benny']);
  expect(settings.get()).toMatchObject({ language: 'ru', volume: 0.4, musicVolume: 0.4 });
  expect([saves.list('Ida'), notices()]).toEqual([[], []]);
});
