import { expect, test, type Page } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { smallPicture } from '../../scripts/package/small-pictures';
import { difference } from './pictures';

const SHEET = 24;
/** A fortieth of one picture on the sheet. */
const SAME = 0.001;

async function sheetOf(page: Page, drawings: string[]) {
  const image = (drawing) =>
    `<img style="width: 180px; height: 180px" src="data:image/svg+xml,${encodeURIComponent(drawing)}">`;
  await page.setContent(
    `<body style="margin: 0; background: grey">${drawings.map(image).join('')}`,
  );
  return page.screenshot();
}

test('every picture is shipped looking as it was drawn, and without a <use>', async ({ page }) => {
  const files = readdirSync('assets', { recursive: true }).filter((file) => file.endsWith('.svg'));
  expect(files).not.toEqual([]);
  while (files.length > 0) {
    const names = files.splice(0, SHEET);
    const drawn = names.map((name) => readFileSync(join('assets', name), 'utf8'));
    const shipped = drawn.map(smallPicture);
    expect(shipped.join()).not.toContain('<use');
    const [before, after] = [await sheetOf(page, drawn), await sheetOf(page, shipped)];
    expect(await difference(page, before, after), names.join(' ')).toBeLessThan(SAME);
  }
});
