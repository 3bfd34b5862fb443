import type { Page } from '@playwright/test';

/** Drags files from the desktop onto the window. `whileOver` runs before they are let go. */
export async function dropFiles(
  page: Page,
  files: string[],
  whileOver?: () => Promise<unknown>,
): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const drag = (type: 'dragEnter' | 'dragOver' | 'drop'): Promise<unknown> =>
    session.send('Input.dispatchDragEvent', {
      type,
      x: 300,
      y: 300,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  await drag('dragEnter');
  do await drag('dragOver');
  while (!(await page.locator('.drop-target').isVisible()));
  await whileOver?.();
  await drag('drop');
  await session.detach();
}
