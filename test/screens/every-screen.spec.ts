import { SMALLEST } from '../../main/window-bounds';
import { takeTour } from '../../scripts/screenshots/tour';
import { TOURS } from '../../scripts/screenshots/tours';
import { expect, expectAccessible, test } from '../e2e/arcade';

// Russian in the smallest window is the tightest fit; the other tests run in English.
const VIEW = {
  language: 'ru',
  ...SMALLEST,
  settings: { reducedMotion: true },
} as const;

for (const tour of TOURS) {
  test(`axe finds nothing on the ${tour.name} tour`, async () => {
    const stops: string[] = [];
    await takeTour(tour, VIEW, async (name, page) => {
      stops.push(name);
      await expectAccessible(page, name);
    });
    expect(stops).not.toEqual([]);
  });
}
