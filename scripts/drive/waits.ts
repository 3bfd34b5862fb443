import type { Page } from '@playwright/test';

export async function onScreen(page: Page, name: string): Promise<void> {
  await page.locator(`body[data-screen=${name}]`).waitFor();
}

/** A result dialog ignores keys for a moment. This waits until there is one that listens. */
export async function resultShown(page: Page): Promise<void> {
  await page.locator('dialog.result[aria-busy=false]').waitFor();
}

/** Waits for fonts, pictures and the page's own finite animations. */
export async function atRest(page: Page): Promise<void> {
  await page.evaluate(async () => {
    await document.fonts.ready;
    await Promise.allSettled([...document.images].map((image) => image.decode()));
    const finite = document
      .getAnimations()
      .filter((animation) => animation.effect?.getComputedTiming().endTime !== Infinity);
    await Promise.allSettled(finite.map((animation) => animation.finished));
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  });
}
