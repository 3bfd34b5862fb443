import fs from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import type { Services } from '../../../main/services';
import { ownFileName } from '../../../main/services/progress-files';
import { offerFile } from '../../../main/storage/offered-file';
import { failing } from './faults';
import { servicesWith } from './temporary-services';

const SHAPE = { game: 'runs', version: 1, schema: v.number(), initial: () => 0 };
const open = ({ progress }: Services) => progress.open<number>({ ...SHAPE, fileEach: true });
const table = (services: Services) =>
  Object.fromEntries(
    open(services)
      .all()
      .map(({ name, data }) => [name, data]),
  );

const SHARED = '{"version":1,"players":[{"name":"Ida","data":7},{"name":"Ben","data":2}]}';
const FILES = { 'progress-runs.json': SHARED, 'players.ini': '[Ida]\n[Ben]\n' };
const [IDA, BEN, PIA] = ['Ida', 'Ben', 'Pia'].map((name) => ownFileName('runs', name));
const stored = (folder: string) => fs.readdirSync(folder).filter((n) => n.startsWith('progress'));

test('a shared file is split into one for each player, with nothing to tell', () => {
  const services = servicesWith(FILES);
  expect(table(services)).toEqual({ Ida: 7, Ben: 2 });
  expect(stored(services.folder)).toEqual([BEN, IDA]);
  const next = services.relaunch();
  expect([table(next), next.notices()]).toEqual([{ Ida: 7, Ben: 2 }, []]);
});

test.each([false, true])(
  'the shared file outlives a split that fails (behind: %s)',
  async (writeBehind) => {
    const crashed = servicesWith(FILES, { writeBehind });
    const mend = failing('renameSync', BEN, 'EIO');
    expect(table(crashed)).toEqual({ Ida: 7, Ben: 2 });
    await crashed.saved();
    crashed.close();
    mend();
    expect(crashed.text('progress-runs.json')).toBe(SHARED);
    expect(table(crashed.relaunch())).toEqual({ Ida: 7, Ben: 2 });
  },
);

test('a shared file that comes back gives way, and is kept', () => {
  const services = servicesWith(FILES);
  const runs = open(services);
  runs.update('Ida', () => 8);
  services.edit('progress-runs.json', SHARED);
  expect(runs.get('Ida')).toBe(8);
  expect(services.text('progress-runs.original-1.json')).toBe(SHARED);
});

test('one player’s change opens no other player’s file', () => {
  const services = servicesWith(FILES);
  const runs = open(services);
  runs.all();
  failing('readFileSync', BEN, 'EIO');
  runs.update('Ida', () => 8);
  expect([services.text(IDA).includes('Ben'), services.notices()]).toEqual([false, []]);
});

test('a rename moves the player’s file, and a deletion leaves no trace', () => {
  const services = servicesWith(FILES);
  open(services);
  services.renaming.rename('Ida', 'Pia');
  services.renaming.remove('Ben');
  expect(stored(services.folder)).toEqual([PIA]);
  expect(stored(services.at('last-good'))).toEqual([PIA]);
  const next = services.relaunch();
  expect([table(next), next.notices()]).toEqual([{ Pia: 7 }, []]);
});

test('a renamed player’s old file stays until the new one is safe', () => {
  const crashed = servicesWith(FILES);
  table(crashed);
  const mend = failing('writeFileSync', PIA, 'ENOSPC');
  crashed.renaming.rename('Ida', 'Pia');
  crashed.close();
  mend();
  const next = crashed.relaunch();
  const runs = open(next);
  next.watch();
  expect([runs.get('Pia'), runs.get('Ida')]).toEqual([7, 0]);
});

test.each([false, true])('a backup replaces every player’s file (split: %s)', async (fileEach) => {
  const old = servicesWith(FILES);
  old.progress.open<number>({ ...SHAPE, fileEach }).all();
  (await old.backups()).write(old.at('backup.json'));

  const services = servicesWith();
  const runs = open(services);
  runs.updateEach(['Ida', 'Pia'], () => 99);
  const backups = await services.backups();
  backups.restore(offerFile(old.at('backup.json')));
  expect([runs.all().map(({ data }) => data), services.notices()]).toEqual([[2, 7], []]);
  backups.restore(offerFile(services.at('backup.before-restore-1.json')));
  expect(runs.all().map(({ data }) => data)).toEqual([99, 99]);
});
