import type { Locator, Page } from '@playwright/test';
import { atRest, endDoubleClick } from '../../scripts/drive/waits';

export async function middleOf(target: Locator) {
  await atRest(target.page());
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Separate presses, stamped `gap` ms apart however slow the machine is. */
export async function pressEach(page: Page, by: string, gap: number, ...spots) {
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

/** A child's double click: the second press lands on whatever the first has brought up. */
export async function doubleClick(target: Locator) {
  await endDoubleClick(target.page());
  await target.hover();
  const spot = await middleOf(target);
  await pressEach(target.page(), 'mouse', 120, spot, spot);
}
