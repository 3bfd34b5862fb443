import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readReplayFile } from '../../core/harvest/replay/replay';
import {
  fieldShown,
  openShelf,
  passTime,
  startWithKeys,
  stopClock,
} from '../../scripts/drive/harvest';
import { clickAgain } from '../../scripts/drive/waits';
import { expect, expectAccessible, resultShown, test } from './arcade';
import { ANN, button, chooseInDialogs } from './harvest-helpers';

test('a won level gives stars, opens the next, and saves its replay to the chosen file', async ({
  launch,
  folder,
}) => {
  const { app, page } = await launch(ANN);
  await page.keyboard.press('Digit1');
  await expect(page.getByRole('button', { name: /^2\..*locked/ })).toBeDisabled();
  await page.keyboard.press('Enter');
  await fieldShown(page);
  const { run, playUntil } = await startWithKeys(page, 'spring-1');
  await playUntil();
  await resultShown(page);
  await expect(page.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
  await button(page, 'More').click();
  await button(page, 'Copy the field code').click();
  await expect.poll(() => app.evaluate(({ clipboard }) => clipboard.readText())).toBe('SPRING-1');

  await button(page, 'Watch').click();
  await fieldShown(page);
  await chooseInDialogs(app, join(folder.path, 'players.ini', 'mine.harvest'));
  await button(page, 'Save to a file').click();
  await expect(page.getByRole('dialog')).toContainText('The file was not saved');
  await page.keyboard.press('Escape');
  await chooseInDialogs(app, join(folder.path, 'mine.harvest'));
  await button(page, 'Save to a file').click();
  await expect(page.getByText('Saved as mine.harvest')).toBeVisible();
  const saved = readReplayFile(folder.read('mine.harvest')).value;
  expect(saved.run).toMatchObject({ field: run.field, outcome: 'won', tick: run.tick });

  await page.keyboard.press('Escape');
  await resultShown(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: /^1\..*3 of 3 stars/ })).toBeVisible();
  await expect(page.getByRole('button', { name: /^2\./ })).toBeEnabled();
});

test('a released replay opens and seeks, and a damaged one is refused with the reason', async ({
  launch,
  folder,
}) => {
  const text = readFileSync('test/core/harvest/samples/classic.harvest', 'utf8');
  folder.write('old.harvest', text);
  const { app, page } = await launch(ANN);
  const position = page.getByRole('slider');
  await chooseInDialogs(app);
  await openShelf(page);
  await clickAgain(button(page, 'Open a file'));
  await chooseInDialogs(app, join(folder.path, 'old.harvest'));
  await clickAgain(button(page, 'Open a file'));
  await expect(page.getByRole('heading', { name: 'Replay: Classic' })).toBeAttached();
  await fieldShown(page);

  await position.fill(await position.getAttribute('max'));
  await expect(page.locator('.score')).toHaveText('15 / 15');
  await page.keyboard.press('KeyR');
  await button(page, 'Speed: ×1').click();
  await stopClock(page);
  await page.keyboard.press('Space');
  await passTime(page, 1200);
  await expect(position).toHaveValue('2');
  await page.clock.resume();
  await page.keyboard.press('Escape');

  folder.write('old.harvest', text.slice(0, 120));
  await button(page, 'Open a file').click();
  await expect(page.getByRole('dialog')).toContainText('It is damaged');
  await expectAccessible(page);
});
