import type { Page } from '@playwright/test';
import { mkdirSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import { playScript, progressFile } from '../../scripts/drive/rps';
import { clickAgain } from '../../scripts/drive/waits';
import { expect, onScreen, resultShown, test } from './arcade';
import { doubleClick } from './double-click';
import { plugGamepad } from './gamepad';
import { playRps } from './play/rps';

const FLAGS = ['--player=Mira', '--game=rps'];

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const pastRounds = (page: Page) => page.getByRole('list', { name: 'Past rounds' }).locator('li');
const title = (page: Page) => page.getByRole('heading', { level: 1 });

const inDialog = (page: Page, name: string) =>
  page.getByRole('dialog').getByRole('button', { name });

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

test('a player chosen on the page of modes stays there, and their run ends in scores.txt', async ({
  launch,
  folder,
}) => {
  const { page } = await launch(FLAGS);
  await press(page, '2');
  await expect(page.getByText('No scores yet.')).toBeVisible();
  await press(page, 'Escape', '1');
  await button(page, 'Change').click();
  await page.getByRole('textbox').fill('<b>Old Tom</b>');
  await press(page, 'Enter');
  await expect(page.locator('.rps-player')).toContainText('<b>Old Tom</b>');
  await expect(button(page, /^Normal/)).toBeFocused();
  await press(page, 'Escape');

  const score = await playRps(page);
  await expect(page.locator('.rps-plate.own').getByLabel('0 of 2 lives')).toBeVisible();
  await expect
    .poll(() => folder.read('scores.txt'))
    .toBe(`Name Mode Score\n<b>Old Tom</b> Normal ${score}\n`);
  await expect(page.getByRole('rowheader')).toHaveText('<b>Old Tom</b>');
  await press(page, 'Escape', 'Escape', '3');
  await onScreen(page, 'hub');
});

test('other keys cost nothing, and a held key or a double click throws once', async ({
  launch,
}) => {
  const { page } = await launch(FLAGS);
  await press(page, '1', '3', '1', '4', '0', 'x', 'Enter', 'Space');
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down('2');
  await page.keyboard.up('2');
  await doubleClick(button(page, 'Paper'));
  await press(page, '3');
  await expect(pastRounds(page)).toHaveText([/You: Stone/, /You: Paper/, /You: Scissors/]);
});

test('a run is spoken, records nothing when the app is killed, and waits', async ({
  launch,
  folder,
}) => {
  folder.write('progress-rps.json', progressFile('Mira', [['Hard', 'D']]));
  const first = await launch(FLAGS);
  await press(first.page, 'Enter');
  await playScript(first.page, 'Hard', 'WWLD');
  await expect(first.page.getByRole('log').locator('p').last()).toContainText(
    'Score 14. Your lives: 1. Opponent’s lives: 4.',
  );
  await first.page.evaluate(() => window.arcade.rpsScores());
  await first.kill();
  expect(folder.read('scores.txt')).toBe('');

  const { page } = await launch(FLAGS);
  await expect(button(page, 'Continue Hard, level 2, 14 points')).toBeFocused();
  await press(page, 'Enter');
  await expect(pastRounds(page)).toHaveCount(5);
});

test('a lower run overwrites its row, and the score that stood there stays the best', async ({
  launch,
  folder,
}) => {
  folder.write('scores.txt', 'Name Mode Score\nMira Hard 40\nAnn Normal 20\n');
  folder.write('progress-rps.json', progressFile('Mira', [['Hard', 'WWL']]));
  const { page } = await launch(FLAGS);
  await press(page, 'Enter');
  await playScript(page, 'Hard', 'L');
  await press(page, '1');
  await resultShown(page);
  await expect(page.getByRole('dialog', { name: 'Game over', exact: true })).toBeVisible();
  await expect
    .poll(() => folder.read('scores.txt'))
    .toBe('Name Mode Score\nAnn Normal 20\nMira Hard 14\n');
  await press(page, 'Enter');
  await expect(page.locator('.rps-score b')).toHaveText('0');
  await press(page, 'Escape');
  await expect(button(page, /^Hard/)).toContainText('Best: 40 points');
});

test('a best that could not be stored is not called one', async ({ launch, folder }) => {
  folder.write('progress-rps.json', progressFile('Mira', [['Hard', 'WWL']]));
  mkdirSync(join(folder.path, 'scores.txt'));
  const { page } = await launch(FLAGS);
  await press(page, 'Enter');
  await playScript(page, 'Hard', 'L');
  await expect(page.getByRole('dialog', { name: 'Game over', exact: true })).toContainText(
    'This result has not been saved.',
  );
  // Or else closing would ask about the unsaved score.
  rmdirSync(join(folder.path, 'scores.txt'));
});

test('a second lost duel brings a hint, and its rematch can be started over', async ({
  launch,
  folder,
}) => {
  folder.write(
    'progress-rps.json',
    progressFile('Mira', [
      ['bull', 'LLLLLL'],
      ['bull', 'LLLLL'],
    ]),
  );
  const { page } = await launch(FLAGS);
  await press(page, 'Enter');
  await expect(title(page)).toHaveText('Bruno the Bull');
  await expect(button(page, 'Hint')).toHaveCount(0);
  await playScript(page, 'bull', 'L');
  await resultShown(page);
  await button(page, 'Hint').click();
  await expect(page.getByRole('dialog', { name: 'Hint' })).toContainText('Count Bruno’s attacks.');
  await clickAgain(button(page, 'Got it'));
  await clickAgain(button(page, 'Rematch'));
  await clickAgain(button(page, 'Paper'));
  await expect(pastRounds(page)).toHaveCount(1);
  await button(page, 'Start over').click();
  await clickAgain(inDialog(page, 'Start over'));
  await expect(page.getByText('Past rounds will line up here.')).toBeVisible();
});

test('a won duel fills the notebook, and a double click on the next rival throws nothing', async ({
  launch,
  folder,
}) => {
  folder.write('progress-rps.json', progressFile('Mira', [['bull', 'W'.repeat(11)]]));
  const { page } = await launch(FLAGS);
  await press(page, 'Enter');
  await playScript(page, 'bull', 'W');
  await resultShown(page);
  await expect(page.getByRole('dialog')).toContainText('Bruno throws Stone');
  await doubleClick(button(page, 'Next: Auntie Purl'));
  await expect(title(page)).toHaveText('Auntie Purl');
  await press(page, 'Escape');
  await expect(button(page, 'Auntie Purl Challenge')).toBeFocused();
  await press(page, '3', '0');
  await expect(page.getByRole('dialog')).toContainText('Keep playing Paper.');
  await expect(page.getByRole('dialog')).not.toContainText('round and round');
});

test('the Oracle forgets on request, and is played by gamepad alone', async ({
  launch,
  folder,
}) => {
  folder.write('progress-rps.json', progressFile('Mira', [['oracle', 'D'.repeat(50)]]));
  const { page } = await launch(FLAGS);
  await press(page, '1', '3');
  await expect(button(page, /^The Oracle/)).toContainText('Remembers 50 rounds');
  await button(page, 'Clear memory').click();
  await clickAgain(inDialog(page, 'Clear memory'));
  await expect(button(page, /^The Oracle/)).toContainText('Does not know you yet');
  await expect.poll(() => folder.read('progress-rps.json')).toMatch(/"oracleMemory": ?""/);

  const pad = await plugGamepad(page);
  await pad.press('up', 'A');
  await expect(title(page)).toHaveText('The Oracle');
  await pad.press('A', 'right', 'A');
  await expect(pastRounds(page)).toHaveText([/You: Stone/, /You: Scissors/]);
  await pad.press('B');
  await expect(button(page, /^The Oracle/)).toContainText('Continue');
});
