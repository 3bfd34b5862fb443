import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../scripts/setup/commands.js';
import { SANDBOX_FLAGS } from '../../scripts/setup/sandbox.js';
import { expect, onScreen, test } from './arcade';

const MATCH = { x: 'Mira', o: 'bot-easy', turns: 'X---O----' };

test('on a slow disk a move blocks nothing, and survives a kill once it is answered', async ({
  launch,
  folder,
}) => {
  const { app, page, kill } = await launch(['--player=Mira']);
  await app.evaluate(() => {
    const disk = process.getBuiltinModule('fs');
    const { fsync } = disk;
    Object.assign(disk, {
      fsync: (handle, done) => setTimeout(fsync, 100, handle, done),
      fsyncSync: () => (globalThis.blocked = true),
    });
  });
  await page.evaluate((match) => window.arcade.matchMoved(match), MATCH);
  expect(await app.evaluate(() => globalThis.blocked)).toBeUndefined();
  await kill();
  expect(folder.read('saves.ini')).toContain(MATCH.turns);
});

test('quitting saves a move that the disk has not finished', async ({ launch, folder }) => {
  const { app, page, quit } = await launch(['--player=Mira']);
  await app.evaluate(() => {
    Object.assign(process.getBuiltinModule('fs'), { fsync: () => (globalThis.begun = true) });
  });
  await page.evaluate((match) => void window.arcade.matchMoved(match), MATCH);
  await expect.poll(() => app.evaluate(() => globalThis.begun)).toBe(true);
  await quit();
  expect(folder.read('saves.ini')).toContain(MATCH.turns);
});

test('a swapped data folder is locked again, and gets nothing of the old players', async ({
  launch,
  folder,
}) => {
  test.skip(process.platform === 'win32', 'Windows does not move a folder that is in use.');
  const data = path.join(folder.path, 'data');
  const { page } = await launch(['--player=Mira', `--data-dir=${data}`]);
  fs.mkdirSync(`${data}-new`);
  fs.writeFileSync(`${data}-new/players.ini`, '[Una]\n');
  fs.renameSync(data, `${data}-old`);
  fs.renameSync(`${data}-new`, data);

  await page.evaluate((match) => window.arcade.matchMoved(match), MATCH);
  const notices = await page.evaluate(() => window.arcade.listNotices());
  expect(notices).toMatchObject([{ kind: 'folder', how: 'swapped' }]);
  expect(folder.read('data/saves.ini')).toBe('');

  const flags = [...SANDBOX_FLAGS, `--data-dir=${data}`, '--player=Una', '--game=rps'];
  const second = spawn(process.env.ELECTRON_EXEC_PATH, [ROOT, ...flags], {
    stdio: 'ignore',
    timeout: 30_000,
  });
  expect(await once(second, 'exit')).toEqual([0, null]);
  await onScreen(page, 'rps');
});
