import type { Page } from '@playwright/test';
import { resultShown } from '../../../scripts/drive/waits';

/** From the game's menu, plays a run to its result. Gives the score on the screen. */
export async function playRps(page: Page, mode: '1' | '2' = '1') {
  await page.keyboard.press('1');
  await page.locator('.rps-modes').waitFor();
  await page.keyboard.press(mode);
  await page.locator('.stage canvas').waitFor();
  while (await page.locator('.rps-controls[data-over=false]').isVisible())
    await page.keyboard.press('2');
  await resultShown(page);
  return Number(await page.locator('.rps-score b').textContent());
}

/** From the game's menu, a little one follows the pointing hand to the end of a duel. */
export async function playRpsByClicks(page: Page) {
  await page.locator('.rps-choices .continue-button').click();
  await page.locator('.stage canvas').waitFor();
  const cards = page.locator('.rps-attacks button');
  const pointedAt = cards.filter({ has: page.locator('.pointing-hand') });
  for (let click = 0; await page.locator('.rps-controls[data-over=false]').isVisible(); click++) {
    const card = (await pointedAt.count()) > 0 ? pointedAt : cards.first();
    // Not twice on one spot, which would be a double click.
    await card.click({ position: { x: 30, y: 30 + 20 * (click % 2) } });
    await page.locator('.rps-attacks .thrown').waitFor({ state: 'detached' });
  }
  await resultShown(page);
}
