import { beginCup } from '../../core/cup/cup';
import type { RoundKind } from '../../core/cup/schedule';
import { guestSeat, robotSeat } from '../../core/party/seats';
import { goToRound, leaveCup } from '../drive/cup';
import { fieldShown } from '../drive/harvest';
import { clickAgain } from '../drive/waits';
import { withPackagedApp } from './app/packaged';
import { recordFrames } from './app/page-meters';
import type { Figure } from './figure';
import { frameFigure, runInSquares } from './harvest-app';

/** The rounds with the most on the field. */
const BUSIEST: RoundKind[] = ['chicks', 'market', 'boss'];

const SEATS = [
  { ...guestSeat('cat', true), control: 'wasd' as const },
  ...(['dog', 'pig', 'cow'] as const).map((avatar) => robotSeat(avatar, 'hard')),
];

/** One person runs in squares among three robots, whose thinking shares the page's time. */
function framesFigure(): Promise<Figure> {
  return withPackagedApp([], async ({ page }) => {
    await leaveCup(page, { ...beginCup(SEATS, 1, 'short'), schedule: BUSIEST });
    await clickAgain(page.locator('button.together'));
    await clickAgain(page.locator('.cup-card'));
    const intervals: number[] = [];
    const work: number[] = [];
    for (let round = 0; round < BUSIEST.length; round++) {
      await goToRound(page);
      await fieldShown(page);
      const times = await recordFrames(page, () => runInSquares(page));
      intervals.push(...times.intervals);
      work.push(...times.work);
    }
    return frameFigure(`with 4 seats in rounds of ${BUSIEST.join(', ')}`, intervals, work);
  });
}

export async function* run(): AsyncIterable<Figure> {
  yield await framesFigure();
}
