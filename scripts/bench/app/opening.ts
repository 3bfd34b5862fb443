import type { Page } from '@playwright/test';
import { type Game, GAMES } from '../../../core/games';
import { hubKey } from '../../drive/boards';
import { type Figure, median } from '../figure';
import { withPackagedApp } from './packaged';

const ROUNDS = 7;
const LIMIT_MS = 150;

/** From the key press to the end of the first frame in which the game takes input. */
async function timeOpening(page: Page, game: Game): Promise<number> {
  await page.waitForFunction(
    () =>
      performance
        .getEntriesByType('paint')
        .some(({ startTime }) => performance.now() > startTime + 1000),
    undefined,
    { polling: 20 },
  );
  const stopwatch = await page.evaluateHandle((name) => {
    let pressed = NaN;
    addEventListener('keydown', ({ timeStamp }) => (pressed = timeStamp), { capture: true });
    const elapsed = new Promise<number>((resolve) => {
      new MutationObserver(() => {
        if (document.body.dataset.screen !== name) return;
        // Like input, this task goes ahead of pictures that are still loading.
        const first = { priority: 'user-blocking' } as const;
        requestAnimationFrame(
          () => void scheduler.postTask(() => resolve(performance.now() - pressed), first),
        );
      }).observe(document.body, { attributeFilter: ['data-screen'] });
    });
    return { elapsed };
  }, game);
  await page.keyboard.press(hubKey(game));
  return stopwatch.evaluate(({ elapsed }) => elapsed);
}

export async function* openingFigures(): AsyncIterable<Figure> {
  for (const game of GAMES) {
    const times = [];
    for (let round = 0; round < ROUNDS; round++) {
      times.push(await withPackagedApp([], ({ page }) => timeOpening(page, game)));
    }
    yield {
      name: `Hub to ${game}, a second after launch`,
      measured: `${median(times).toFixed(0)} ms`,
      target: { text: `≤ ${LIMIT_MS} ms`, met: median(times) <= LIMIT_MS },
    };
  }
}
