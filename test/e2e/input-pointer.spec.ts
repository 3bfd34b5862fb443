import type { Locator, Page } from '@playwright/test';
import { atRest, clickAgain } from '../../scripts/drive/waits';
import { expect, onScreen, test } from './arcade';

async function middleOf(target: Locator) {
  await atRest(target.page());
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Separate presses, stamped `gap` ms apart however slow the machine is. */
async function pressEach(page: Page, by: string, gap: number, ...spots) {
  const cdp = await page.context().newCDPSession(page);
  const start = Date.now();
  for (const [index, spot] of spots.entries()) {
    const timestamp = (start + index * gap) / 1000;
    if (by === 'finger') {
      await cdp.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints: [spot],
        timestamp,
      });
      await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    } else {
      for (const type of ['mousePressed', 'mouseReleased'] as const) {
        await cdp.send('Input.dispatchMouseEvent', {
          type,
          ...spot,
          button: 'left',
          clickCount: 1,
          timestamp,
        });
      }
    }
    await atRest(page);
  }
}

for (const by of ['mouse', 'finger']) {
  test(`a double click by ${by} counts once, and a fast click elsewhere counts`, async ({
    launch,
  }) => {
    const { page } = await launch(['--player=Mira']);
    await page.getByRole('button', { name: 'Settings' }).click();
    const [mute, coach, ghost] = ['Mute', 'coach', 'best run'].map((name) =>
      page.getByRole('switch', { name }),
    );
    const spot = await middleOf(mute);
    await pressEach(page, by, 250, spot, { x: spot.x + 6, y: spot.y - 3 });
    await expect(mute).toBeChecked();

    await pressEach(page, by, 120, await middleOf(coach), await middleOf(ghost));
    await expect(coach).not.toBeChecked();
    await expect(ghost).not.toBeChecked();
    await clickAgain(ghost);
    await expect(ghost).toBeChecked();
  });
}

test('a new screen ignores the second click, and a text field takes it', async ({ launch }) => {
  const { page } = await launch(['--player=Mira']);
  await page.keyboard.press('Digit3');
  await onScreen(page, 'tictactoe');
  // The hub's player button comes to lie where Back was.
  const back = await middleOf(page.getByRole('button', { name: 'Back' }));
  await pressEach(page, 'mouse', 180, back, back);
  await onScreen(page, 'hub');

  await clickAgain(page.getByRole('button', { name: /change player/ }));
  const field = page.getByRole('textbox');
  await field.fill('Old Tom');
  await field.dblclick({ position: { x: 25, y: 20 } });
  expect(await page.evaluate(() => String(getSelection()).trim())).toBe('Old');
});
