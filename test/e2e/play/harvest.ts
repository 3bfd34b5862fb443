import { expect, type Page } from '@playwright/test';
import { enterCode, startWithKeys } from '../../../scripts/drive/harvest';
import { resultShown } from '../../../scripts/drive/waits';

const CODE = 'C123456';

/** Wins Classic with the arrow keys, from the game's first screen to its result. */
export async function playHarvest(page: Page) {
  await enterCode(page, CODE);
  const { run, playUntil } = await startWithKeys(page, CODE);
  await playUntil();
  await resultShown(page);
  await expect(page.getByRole('dialog')).toContainText('15 / 15');
  return run;
}
