import { expect, test } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { backToHub, openGame } from '../../scripts/drive/boards';
import { collectErrors } from '../../scripts/drive/errors';
import { onScreen } from '../../scripts/drive/waits';
import { drivePackagedApp, exitOf, startApp } from '../../scripts/package/drive';
import { playHarvest } from '../e2e/play/harvest';
import { playRps } from '../e2e/play/rps';
import { playTictactoe } from '../e2e/play/tictactoe';
import { FORMS, install } from './install';

async function playEveryGame({ executable, home, asUser }) {
  const data = join(home, 'Счёт игр');
  const flags = [`--data-dir=${data}`, '--lang=en'];
  const read = (file) => readFileSync(join(data, file), 'utf8');

  const { page, quit } = await drivePackagedApp(executable, [...flags, '--player=Аня'], asUser);
  const errors = collectErrors(page);
  try {
    await onScreen(page, 'hub');
    await test.step('a second launch opens its game in this window', async () => {
      const second = startApp(executable, [...flags, '--game=rps'], { ...asUser, stdio: 'ignore' });
      expect(await exitOf(second)).toBe(0);
      await onScreen(page, 'rps');
    });
    const score = await playRps(page);
    await expect
      .poll(() => read('scores.txt'))
      .toMatch(new RegExp(`^Аня +Normal +${score}\\s*$`, 'm'));

    await backToHub(page);
    await openGame(page, 'tictactoe');
    await playTictactoe(page);
    await expect.poll(() => read('players.ini')).toMatch(/\[Аня\][^[]*stats = 0,0,1/);

    await backToHub(page);
    await openGame(page, 'harvest');
    await playHarvest(page);
    await expect.poll(() => read('progress-harvest.json')).toContain('C123456');
    expect(errors).toEqual([]);
  } finally {
    expect.soft(await quit()).toBe(0);
  }
}

for (const [name, form] of Object.entries(FORMS)) {
  test(`${name}: an ordinary user plays every game from a read-only folder`, async () => {
    test.skip(!form.source, 'It has not been built.');
    const installed = install(form);
    await playEveryGame(installed).finally(installed.remove);
  });
}
