import type { Locator, Page } from '@playwright/test';

export async function onScreen(page: Page, name: string): Promise<void> {
  await page.locator(`body[data-screen=${name}]`).waitFor();
}

/** A result dialog ignores keys for a moment. This waits until there is one that listens. */
export async function resultShown(page: Page): Promise<void> {
  await page.locator('dialog.result[aria-busy=false]').waitFor();
}

/**
 * The app ignores a quick second click or tap on one spot, unless a key comes between the two.
 * Shift does nothing else, so after this the next click counts wherever it lands.
 */
export async function endDoubleClick(page: Page): Promise<void> {
  await page.keyboard.press('Shift');
}

/** Clicks on purpose where the last click may have been. */
export async function clickAgain(target: Locator): Promise<void> {
  await endDoubleClick(target.page());
  await target.click();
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
