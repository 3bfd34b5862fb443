import fs from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import { expect, onTestFinished, test, vi } from 'vitest';
import { lockFolderFor } from '../../../main/storage/lock-folder';
import { offerFile } from '../../../main/storage/offered-file';
import { temporaryFolder } from '../../temporary-folder';
import { servicesWith, temporaryServices } from '../services/temporary-services';

// What Windows does differently. `npm run test:windows` runs all of it; other systems run a part.
const onWindows = test.runIf(process.platform === 'win32');
const SOON = { timeout: 20_000 };
/** libuv's flag for opening a file with no sharing, as some scanners and editors do. */
const EXCLUSIVE = 0x10000000;

function failWith(code: string, call: 'mkdirSync' | 'writeFileSync', folder: string) {
  const real = fs[call] as (...args: unknown[]) => unknown;
  const spy = vi.spyOn(fs, call).mockImplementation(((...args: unknown[]) => {
    if (!String(args[0]).startsWith(folder)) return real(...args);
    throw Object.assign(new Error(code), { code });
  }) as never);
  onTestFinished(() => spy.mockRestore());
}

onWindows.each([
  ['players.ini', 'shared', 0],
  ['players.ini', 'exclusive', EXCLUSIVE],
  ['settings.json', 'shared', 0],
  ['settings.json', 'exclusive', EXCLUSIVE],
])('%s, held open (%s), is saved once it is let go', async (name, _, flag) => {
  const services = servicesWith({}, { writeBehind: true });
  const arrive = (player: string) => {
    services.players.register(player);
    services.players.choose(player);
    return services.saved();
  };
  await arrive('Ida');
  const handle = fs.openSync(services.at(name), fs.constants.O_RDONLY | flag);
  await arrive('Ben');
  const whileHeld = services.notices();
  fs.closeSync(handle);
  expect(whileHeld).toMatchObject([{ file: name, cause: 'locked' }]);
  await expect.poll(() => services.text(name), SOON).toContain('Ben');
  await expect.poll(() => services.notices(), SOON).toEqual([]);
});

onWindows('a backup is saved to a drive’s root', async () => {
  const services = servicesWith({ 'players.ini': '[Ida]\n' });
  const target = path.join(path.parse(services.folder).root, `backup-${process.pid}.json`);
  onTestFinished(() => fs.rmSync(target, { force: true }));
  const backups = await services.backups();
  expect(backups.write(target).ok).toBe(true);
  expect(backups.preview(offerFile(target))).toMatchObject({ value: { players: 1 } });
});

test('a backup is saved to a folder that exists but cannot be made, as a drive’s root', async () => {
  const root = temporaryFolder();
  const backups = await servicesWith().backups();
  failWith('EPERM', 'mkdirSync', root);
  expect(backups.write(path.join(root, 'backup.json')).ok).toBe(true);
});

test('a folder that denies writes, though it does not say so, has a notice and a lock elsewhere', () => {
  const { folder, players, notices } = servicesWith();
  const quiet = vi.spyOn(console, 'error').mockReturnValue();
  onTestFinished(() => quiet.mockRestore());
  failWith('EPERM', 'writeFileSync', folder);
  players.register('Ida');
  expect(notices()).toEqual([{ kind: 'unsaved', file: 'players.ini', cause: 'read-only' }]);
  const standIn = lockFolderFor(folder)!;
  expect(standIn).not.toBe(folder);
  fs.rmdirSync(standIn);
});

test('players whose names differ by case, or are no file’s name, keep their own progress', () => {
  const shape = { game: 'runs', version: 1, schema: v.number(), initial: () => 0, fileEach: true };
  const names = ['ALEX', 'Alex', 'ПЁТР', 'Пётр', 'CON', 'a/b:c*', '..'];
  const services = servicesWith({ 'players.ini': names.map((name) => `[${name}]\n`).join('') });
  services.progress.open<number>(shape).updateEach(names, (_, name) => names.indexOf(name) + 1);
  expect(services.renaming.rename('Alex', 'alex').ok).toBe(true);
  const { get } = services.relaunch().progress.open<number>(shape);
  expect([...names, 'alex'].map(get)).toEqual([1, 0, 3, 4, 5, 6, 7, 2]);
});

test('a data folder under a Cyrillic user folder is written, watched and read again', async () => {
  const folder = path.join(temporaryFolder(), 'Пётр Ильич', 'AppData', 'Harvest Arcade');
  const services = temporaryServices(folder, { writeBehind: true });
  const changed = vi.fn();
  services.watch();
  services.onDataChanged(changed);
  services.players.register('Маша');
  services.players.choose('Маша');
  await services.saved();
  fs.appendFileSync(path.join(folder, 'players.ini'), '[Ида]\n');
  await vi.waitFor(() => expect(changed).toHaveBeenCalled(), SOON);
  const { players } = temporaryServices(folder);
  expect([players.active()?.name, players.list().length]).toEqual(['Маша', 2]);
});

test('a folder reached by another name is watched by its real one', () => {
  const real = fs.realpathSync.native(temporaryFolder());
  const watch = vi.spyOn(fs, 'watch');
  const resolve = vi.spyOn(fs.realpathSync, 'native').mockReturnValue(real);
  onTestFinished(() => [watch, resolve].forEach((spy) => spy.mockRestore()));
  servicesWith().watch();
  expect(watch.mock.calls[0]?.[0]).toBe(real);
});
