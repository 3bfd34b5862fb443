import type { Page } from '@playwright/test';
import { playPairRounds } from '../../scripts/drive/rps';
import { seatParty } from '../../scripts/drive/together';
import { clickAgain } from '../../scripts/drive/waits';
import { expect, resultShown, test } from './arcade';

const FLAGS = ['--player=Mira', '--game=rps'];

const tray = (page: Page, side: number) => page.locator('.rps-tray').nth(side);

test('two throw in secret on their own keys, see their habits, and the next pair follows', async ({
  launch,
  folder,
}) => {
  const { page } = await launch(FLAGS);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await seatParty(page, ['wasd', 'arrows', 'ijkl']);
  await page.locator('.stage canvas').waitFor();

  const afterThrowing = [];
  for (const [own, same] of [
    ['a', 'ArrowLeft'],
    ['d', 'ArrowRight'],
  ] as const) {
    await page.keyboard.press(own);
    await expect(tray(page, 0)).toHaveText('Ready!');
    afterThrowing.push(await page.locator('.rps-trays:focus').innerHTML());
    await page.keyboard.press(same);
    await expect(page.locator('.rps-verdict')).toHaveText('Tie!');
    await expect(tray(page, 0)).not.toHaveText('Ready!');
  }
  expect(afterThrowing[0]).toBe(afterThrowing[1]);

  await playPairRounds(page, ['w', 'ArrowUp'], 6);
  await playPairRounds(page, ['w', 'ArrowRight'], 5);
  await resultShown(page);
  await expect(page.getByRole('dialog').getByRole('heading')).toContainText('Mira');
  await expect(page.locator('.rps-tells li').first()).toHaveText(/You (love Stone|like to repeat)/);
  await expect.poll(() => folder.read('progress-rps.json')).toMatch(/"together": ?1/);
  expect(JSON.parse(folder.read('progress-rps.json')).players).toHaveLength(1);
  expect(folder.read('scores.txt')).toBe('');

  await page.keyboard.press('Enter');
  await expect(tray(page, 1).locator('kbd')).toHaveText(['J', 'I', 'L']);
});

test('two who share the mouse take turns behind a cover', async ({ launch }) => {
  const { page } = await launch(FLAGS);
  await seatParty(page, ['mouse', 'mouse']);
  await expect(tray(page, 1)).toHaveText('No peeking!');
  for (const [side, attack] of ['Paper', 'Stone'].entries()) {
    await clickAgain(tray(page, side).getByRole('button', { name: 'My turn!' }));
    await clickAgain(tray(page, side).getByRole('button', { name: attack }));
  }
  await expect(page.locator('.rps-plate').first().getByLabel('1 of 5 stars')).toBeVisible();
});
