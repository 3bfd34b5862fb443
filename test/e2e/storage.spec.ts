import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { sendEvent } from '../../scripts/drive/family';
import { readCatalogue } from '../../scripts/messages/read-catalogue';
import { ROOT } from '../../scripts/setup/commands.js';
import { SANDBOX_FLAGS } from '../../scripts/setup/sandbox.js';
import { expect, onScreen, test } from './arcade';
import { MOVE } from './data-steps';
import { playHarvest } from './play/harvest';

test('quitting waits for a move that a slow disk has not finished', async ({ launch, folder }) => {
  const { app, page, quit } = await launch(['--player=Mira']);
  await app.evaluate((electron) => {
    const disk = process.getBuiltinModule('fs').promises;
    const { rename } = disk;
    const quitting = new Promise((resolve) => electron.app.once('will-quit', resolve));
    disk.rename = (...files) => quitting.then(() => rename(...files));
  });
  await page.evaluate((event) => void window.arcade.send({ event }), MOVE);
  await quit();
  expect(folder.read('saves.ini')).toContain('X---O----');
});

test('the end of a Windows session is a quit, which stores what is under way', async ({
  launch,
  folder,
}) => {
  const { app, page } = await launch(['--player=Mira']);
  const exited = once(app.process(), 'exit');
  await page.evaluate(
    (event) => addEventListener('pagehide', () => void window.arcade.send({ event })),
    MOVE,
  );
  await app.evaluate(({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows();
    setImmediate(() => window.emit('query-session-end', { preventDefault() {} }));
  });
  await exited;
  expect(folder.read('saves.ini')).toContain('X---O----');
});

test('a run that a newer family.json keeps from the disk says that it is not saved', async ({
  launch,
  folder,
}) => {
  folder.write('family.json', '{"version":99}');
  const { page } = await launch(['--player=Mira', '--game=harvest']);
  await playHarvest(page);
  await expect(page.locator('.result-card .problem')).toHaveText(
    readCatalogue('en')['harvest.result.notSaved'],
  );
  expect(folder.read('family.json')).toBe('{"version":99}');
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

  await sendEvent(page, MOVE);
  await expect(page.locator('.toast')).toContainText('has been replaced by another');
  expect(folder.read('data/saves.ini')).toBe('');

  const flags = [...SANDBOX_FLAGS, `--data-dir=${data}`, '--player=Una', '--game=rps'];
  const second = spawn(process.env.ELECTRON_EXEC_PATH, [ROOT, ...flags], {
    stdio: 'ignore',
    timeout: 30_000,
  });
  expect(await once(second, 'exit')).toEqual([0, null]);
  await onScreen(page, 'rps');
});
