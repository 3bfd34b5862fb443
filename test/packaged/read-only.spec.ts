import { expect } from '@playwright/test';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onScreen } from '../../scripts/drive/waits';
import { startApp } from '../../scripts/package/drive';
import { chmodAll, copyUnpackedApp, test } from './player';
import { readData, withApp } from './playing';

test('the unpacked app opens on a read-only data folder, and saves once it can', async ({
  player,
}) => {
  test.skip(process.platform === 'win32', 'Windows has no read-only mode for a folder.');
  const data = join(player.home, 'data');
  mkdirSync(data);
  writeFileSync(join(data, 'players.ini'), '[Ida]\nstats = 8,0,2\n');
  chmodAll('a-w', data);
  const executable = copyUnpackedApp(player);
  const start = (flags) => startApp(executable, [`--data-dir=${data}`, ...flags], player.as);

  await withApp(start, ['--player=Una'], async ({ page }) => {
    await onScreen(page, 'hub');
    const warning = page.getByRole('button', { name: 'Not saved' });
    await expect(warning).toBeVisible();
    chmodAll('a+w', data);
    await expect(warning).toBeHidden({ timeout: 20_000 });
  });
  expect(readData(data, 'players.ini')).toMatch(/\[Ida\][^[]*8,0,2[^[]*\[Una\]/);
});
