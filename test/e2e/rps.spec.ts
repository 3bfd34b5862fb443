import type { Page } from '@playwright/test';
import { playScript, progressFile } from '../../scripts/drive/rps';
import { expect, onScreen, resultShown, test } from './arcade';
import { plugGamepad } from './gamepad';
import { playRps } from './play/rps';

const FLAGS = ['--player=Mira', '--game=rps'];

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const pastRounds = (page: Page) => page.getByRole('list', { name: 'Past rounds' }).locator('li');
const title = (page: Page) => page.getByRole('heading', { level: 1 });

test('the menu, a change of player, and a run that ends in scores.txt', async ({
  launch,
  folder,
}) => {
  const { page } = await launch(FLAGS);

  await test.step('rule 1: 2 shows the scores', async () => {
    await page.keyboard.press('2');
    await expect(page.getByText('No scores yet.')).toBeVisible();
    await page.keyboard.press('Escape');
  });

  await test.step('rule 2: 1 leads to the name, which can be changed, and the modes', async () => {
    await page.keyboard.press('1');
    await button(page, 'Change').click();
    await page.getByRole('textbox').fill('<b>Old Tom</b>');
    await page.keyboard.press('Enter');
    await expect(page.locator('.rps-player')).toContainText('<b>Old Tom</b>');
    await expect(button(page, /^Normal/)).toBeFocused();
    await page.keyboard.press('Escape');
  });

  await test.step('rule 8: the score is written when the lives run out', async () => {
    const score = await playRps(page);
    await expect(page.locator('.rps-plate.own').getByLabel('0 of 2 lives')).toBeVisible();
    expect(folder.read('scores.txt')).toBe(`Name Mode Score\n<b>Old Tom</b> Normal ${score}\n`);
    await expect(page.getByRole('rowheader')).toHaveText('<b>Old Tom</b>');
  });

  await test.step('rule 1: 3 leaves for the hub', async () => {
    await page.keyboard.press('Escape');
    await expect(title(page)).toHaveText('Choose a mode');
    await page.keyboard.press('Escape');
    await page.keyboard.press('3');
    await onScreen(page, 'hub');
  });
});

test('a run takes every key once, and outlives the app', async ({ launch, folder }) => {
  folder.write('scores.txt', 'Name Mode Score\nMira Hard 40\nAnn Normal 20\n');
  folder.write('progress-rps.json', progressFile('Mira', [['Hard', 'D']]));
  const first = await launch(FLAGS);
  let { page } = first;
  await page.keyboard.press('Enter');
  await expect(pastRounds(page)).toHaveCount(1);

  await test.step('rule 3: other keys cost nothing, and a held key throws once', async () => {
    for (const key of ['4', '0', 'x', 'Enter', 'Space']) await page.keyboard.press(key);
    for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down('2');
    await page.keyboard.up('2');
    await expect(pastRounds(page)).toHaveCount(2);
    await expect(pastRounds(page).last()).toContainText('You: Stone.');
  });

  const [, outcome] = (await pastRounds(page).allTextContents()).map((text) =>
    text.includes('win') ? 'W' : text.includes('lose') ? 'L' : 'D',
  );
  // Whatever that throw brought, this makes it two wins and a loss.
  await playScript(page, 'Hard', { W: 'WLD', L: 'WWD', D: 'WWL' }[outcome]);

  await test.step('quick keys all count, and the result is spoken', async () => {
    await expect(pastRounds(page)).toHaveCount(5);
    await expect(page.getByRole('log').locator('p').last()).toContainText(
      'Score 14. Your lives: 1. Opponent’s lives: 4.',
    );
  });

  await test.step('rule 8: a killed app records nothing, and the run waits', async () => {
    await page.evaluate(() => window.arcade.rpsScores());
    await first.kill();
    expect(folder.read('scores.txt')).toContain('Mira Hard 40');
    ({ page } = await launch(FLAGS));
    await expect(button(page, 'Continue Hard, level 2, 14 points')).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(pastRounds(page)).toHaveCount(5);
  });

  await test.step('rule 9: a lower score overwrites, and keys in mid-stride skip nothing', async () => {
    await playScript(page, 'Hard', 'L');
    await page.keyboard.press('1');
    await resultShown(page);
    expect(folder.read('scores.txt')).toBe('Name Mode Score\nAnn Normal 20\nMira Hard 14\n');
    await page.keyboard.press('Enter');
    await expect(page.locator('.rps-score b')).toHaveText('0');
  });
});

test('duels by keys, mouse and gamepad', async ({ launch, folder }) => {
  folder.write(
    'progress-rps.json',
    progressFile('Mira', [
      ['oracle', 'D'.repeat(50)],
      ['bull', 'LLLLLL'],
      ['bull', 'LLLLL'],
    ]),
  );
  const { page } = await launch(FLAGS);
  await page.keyboard.press('Enter');

  await test.step('a second lost duel brings a hint', async () => {
    await expect(title(page)).toHaveText('Bruno the Bull');
    await expect(button(page, 'Hint')).toHaveCount(0);
    await playScript(page, 'bull', 'L');
    await resultShown(page);
    await button(page, 'Hint').click();
    await expect(page.getByRole('dialog', { name: 'Hint' })).toContainText(
      'Count Bruno’s attacks.',
    );
    await button(page, 'Got it').click();
    await button(page, 'Rematch').click();
  });

  await test.step('a duel can be started over', async () => {
    await button(page, 'Paper').click();
    await expect(pastRounds(page)).toHaveCount(1);
    await button(page, 'Start over').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Start over' }).click();
    await expect(page.getByText('Past rounds will line up here.')).toBeVisible();
  });

  await test.step('a win explains the habit and opens the next rung', async () => {
    await button(page, 'Paper').click();
    await expect(pastRounds(page)).toHaveCount(1);
    const isWon = (await pastRounds(page).textContent()).includes('win');
    await playScript(page, 'bull', 'W'.repeat(isWon ? 11 : 12));
    await resultShown(page);
    await expect(page.getByRole('dialog')).toContainText('Bruno throws Stone');
    await page.keyboard.press('Escape');
    await expect(button(page, 'Auntie Purl Challenge')).toBeFocused();
    await page.keyboard.press('3');
    await button(page, 'Notebook').click();
    await expect(page.getByRole('dialog')).toContainText('Keep playing Paper.');
    await expect(page.getByRole('dialog')).not.toContainText('round and round');
    await page.keyboard.press('Escape');
  });

  await test.step('the Oracle’s memory can be cleared', async () => {
    await expect(button(page, /^The Oracle/)).toContainText('Remembers 50 rounds');
    await button(page, 'Clear memory').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Clear memory' }).click();
    await expect(button(page, /^The Oracle/)).toContainText('Does not know you yet');
    await expect.poll(() => folder.read('progress-rps.json')).toMatch(/"oracleMemory": ?""/);
  });

  await test.step('a gamepad alone starts a duel, throws and leaves', async () => {
    const pad = await plugGamepad(page);
    await pad.press('up', 'A');
    await expect(title(page)).toHaveText('The Oracle');
    await pad.press('A', 'right', 'A');
    await expect(pastRounds(page)).toHaveText([/You: Stone/, /You: Scissors/]);
    await pad.press('B');
    await expect(button(page, /^The Oracle/)).toContainText('Continue');
  });

  expect(folder.read('scores.txt')).toBe('');
});
