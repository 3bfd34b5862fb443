import type { Page } from '@playwright/test';

const MOST_WORDS = 25;
const MOST_BUTTONS = 4;

/** What a result shows outside More, without the family's faces, picture choices and key caps. */
function readResult(card: Element): { words: string[]; buttons: number } {
  const aside =
    '.result-more, .next-players, .result-body button:has(img, svg), kbd, .visually-hidden';
  const shown = [...card.querySelectorAll('*')].filter(
    (element) => element.checkVisibility() && !element.closest(aside),
  );
  const words = shown
    .map((element) =>
      [...element.childNodes].map((node) => (node instanceof Text ? node.data : ' ')).join(''),
    )
    .flatMap((text) => text.split(/\s+/))
    .filter((word) => /[\p{L}\p{N}]/u.test(word));
  return { words, buttons: shown.filter((element) => element.matches('button')).length };
}

/** Throws if a result is on screen that says too much for a child. */
export async function checkResultLimits(page: Page, where: string): Promise<void> {
  for (const card of await page.locator('dialog.result').all()) {
    const { words, buttons } = await card.evaluate(readResult);
    if (words.length <= MOST_WORDS && buttons <= MOST_BUTTONS) continue;
    throw new Error(
      `The result at "${where}" has ${words.length} words and ${buttons} buttons outside More, ` +
        `where ${MOST_WORDS} and ${MOST_BUTTONS} are the most: ${words.join(' ')}`,
    );
  }
}
