import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import type { Services } from '../../../main/services';
import { createAwards } from '../../../main/services/awards';
import { openCups } from '../../../main/services/cup';
import { createEvening } from '../../../main/services/evening';
import { openFiles } from '../../../main/services/files';
import { createHarvest } from '../../../main/services/harvest';
import { createRps } from '../../../main/services/rps';
import { createTictactoe } from '../../../main/services/tictactoe';
import { DataFolder } from '../../../main/storage/data-folder';
import { offerFile } from '../../../main/storage/offered-file';
import { temporaryFolder } from '../../temporary-folder';
import { servicesWith } from './temporary-services';

function openAll(services: Services) {
  for (const create of [createHarvest, createRps, createTictactoe]) create(services);
  const stores = { cups: openCups(services), awards: createAwards(services) };
  return { ...stores, evening: createEvening(services) };
}

function playCup(cups, winner: string, other: string) {
  let cup = cups.begin(
    [
      { name: winner, avatar: 'cat', helped: false, plays: 'wasd' },
      { name: other, avatar: 'dog', helped: false, plays: 'arrows' },
    ],
    1,
  );
  for (let round = 0; cup && round < 20; round++) cup = cups.endRound(round, [5, 1]);
  expect(cups.get().records).toHaveLength(2);
}

test('restoring a backup of the first release empties the stores that came later', async () => {
  const services = servicesWith({ 'players.ini': '[Ann]\n[Bob]\n' });
  const { cups, evening } = openAll(services);
  playCup(cups, 'Bob', 'Ann');
  evening.setSunset(30);
  const backup = offerFile(path.join(import.meta.dirname, 'samples/first-release/backup.json'));
  expect((await services.backups()).restore(backup).ok).toBe(true);
  expect(cups.get().records).toEqual([]);
  expect(evening.get().sunset).toBeNull();
});

test('cups left under a disused name are set aside when another player takes it', () => {
  const services = servicesWith({ 'players.ini': '[Old]\n[Cur]\n[Zoe]\n' });
  const { cups } = openAll(services);
  playCup(cups, 'Old', 'Zoe');
  services.edit('players.ini', '[Cur]\n[Zoe]\n');
  expect(services.renaming.asideFor('Old')).toBe('Old (2)');
  services.renaming.rename('Cur', 'Old');
  expect(cups.get().records.map(({ name }) => name)).toEqual(['Old (2)', 'Zoe']);
});

test('awards not yet kept go to a player who was renamed by hand', () => {
  const before = servicesWith({ 'players.ini': '[Ann]\nstats = 12,0,0\n' });
  before.players.list();
  before.close();
  before.edit('players.ini', '[Anna]\nstats = 12,0,0\n');
  const after = before.relaunch();
  const { awards } = openAll(after);
  after.players.list();
  after.watch();
  const earners = awards.farm('Anna').things.flatMap(({ by }) => by.map(({ name }) => name));
  expect(new Set(earners)).toEqual(new Set(['Anna']));
});

test("the day's rounds follow a rename and a delete before any sunset is set", () => {
  const services = servicesWith({ 'players.ini': '[Ann]\n[Bob]\n' });
  const { evening } = openAll(services);
  evening.note(['Ann', 'Bob'].map((name) => ({ game: 'rps', won: true, name })));
  services.renaming.rename('Ann', 'Anna');
  services.renaming.remove('Bob');
  services.players.register('Bob');
  expect(evening.get().tallies).toMatchObject([{ name: 'Anna', wins: 1 }]);
});

test('the files open with a folder alone, as they did in the first release', () => {
  const folder = temporaryFolder();
  const { settings } = openFiles(new DataFolder(folder));
  settings.update((stored) => ({ ...stored, activePlayer: 'Ann' }));
  expect(fs.readFileSync(path.join(folder, 'settings.json'), 'utf8')).toContain('Ann');
});
