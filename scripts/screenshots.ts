// npm run screenshots -- [TOUR...] [--view=NAME...]
import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { contactSheet } from './screenshots/contact-sheet';
import { takeTour, type View } from './screenshots/tour';
import { TOURS } from './screenshots/tours';
import { ROOT } from './setup/commands.js';

const SMALL = { width: 800, height: 600 };
const LARGE = { width: 1920, height: 1080 };
const VIEWS = new Map<string, View>([
  ['en-small', { language: 'en', ...SMALL }],
  ['en-large', { language: 'en', ...LARGE }],
  ['ru-small', { language: 'ru', ...SMALL }],
  ['ru-large', { language: 'ru', ...LARGE }],
  // The tightest fit, at twice the density.
  [
    'ru-access',
    { language: 'ru', ...SMALL, density: 2, settings: { largeText: true, highContrast: true } },
  ],
]);
const OUTPUT = join(ROOT, 'screenshots');

const { values, positionals } = parseArgs({
  options: { view: { type: 'string', multiple: true } },
  allowPositionals: true,
});
const tours = TOURS.filter(
  ({ name }) => positionals.length === 0 || positionals.some((start) => name.startsWith(start)),
);
const views = [...VIEWS].filter(([name]) => values.view?.includes(name) ?? true);
if (tours.length === 0 || views.length === 0) {
  console.error(
    `Tours: ${TOURS.map(({ name }) => name).join(', ')}\nViews: ${[...VIEWS.keys()].join(', ')}`,
  );
  process.exit(2);
}

if (positionals.length === 0 && !values.view) rmSync(OUTPUT, { recursive: true, force: true });
for (const [viewName, view] of views) {
  for (const tour of tours) {
    let count = 0;
    await takeTour(tour, view, (name, page) => {
      const file = `${tour.name}-${String(++count).padStart(2, '0')}-${name}.png`;
      return page.screenshot({ path: join(OUTPUT, viewName, file) });
    });
    console.log(`${viewName}/${tour.name}: ${count} pictures`);
  }
}

const taken = [...VIEWS.keys()].filter((view) => existsSync(join(OUTPUT, view)));
const sheet = join(OUTPUT, 'index.html');
writeFileSync(
  sheet,
  contactSheet(new Map(taken.map((view) => [view, readdirSync(join(OUTPUT, view))]))),
);
console.log(`Contact sheet: ${sheet}`);
