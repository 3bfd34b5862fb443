import type { Page } from '@playwright/test';
import type { Entrant } from '../../core/cup/cup';
import { NO_CUPS } from '../../core/cup/records';
import { fieldShown, passTime, stopClock } from './harvest';
import { clickAgain } from './waits';

/** A cups.json with a cup under way. */
export function cupFile(entrants: Entrant[], results: number[][]): string {
  return JSON.stringify({ version: 1, ...NO_CUPS, unfinished: { seed: 1, entrants, results } });
}

/** From the standings through the last race, on a stopped clock, to a podium that listens. */
export async function playLastRound(
  page: Page,
  eachSecond?: (second: number) => Promise<void>,
): Promise<void> {
  await clickAgain(page.locator('[aria-busy=false] .cup-on'));
  await fieldShown(page);
  await stopClock(page);
  const round = page.locator('[data-cup-round]');
  for (let second = 0; (await round.count()) > 0; second++) {
    await eachSecond?.(second);
    await passTime(page, 1000);
  }
  await page.clock.resume();
  await page.locator('.podium [aria-busy=false]').waitFor();
}
