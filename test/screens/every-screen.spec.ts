import { layoutFaults } from '../../scripts/layout/faults';
import { SMALL_WITH_LARGE_TEXT, takeTour } from '../../scripts/screenshots/tour';
import { TOURS } from '../../scripts/screenshots/tours';
import { expect, expectAccessible, test } from '../e2e/arcade';

const settings = { ...SMALL_WITH_LARGE_TEXT.settings, reducedMotion: true };

async function expectEveryStopToFit(tour, language, alsoCheck?) {
  const stops: string[] = [];
  await takeTour(tour, { ...SMALL_WITH_LARGE_TEXT, language, settings }, async (name, page) => {
    stops.push(name);
    expect.soft(await layoutFaults(page), `the text at ${name}`).toEqual([]);
    await alsoCheck?.(page, name);
  });
  expect(stops).not.toEqual([]);
}

for (const tour of TOURS) {
  test(`stretched text fits on the ${tour.name} tour`, () => expectEveryStopToFit(tour, 'pseudo'));

  test(`Arabic fits, and axe finds nothing, on the ${tour.name} tour`, () =>
    expectEveryStopToFit(tour, 'ar', expectAccessible));
}
