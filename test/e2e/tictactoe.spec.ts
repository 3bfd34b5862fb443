import { clickAgain } from '../../scripts/drive/waits';
import { expect, onScreen, test } from './arcade';
import { doubleClick } from './double-click';
import { plugGamepad } from './gamepad';
import { cell, ended, playOut, turnOrEnd } from './play/tictactoe';

const FLAGS = ['--game=tictactoe', '--player=Ann'];
const ANN = '[Ann]\nfirst_time = False\nstats = 0,0,0\n';
const VETERANS = `${ANN}[Bob]\nfirst_time = False\nstats = 0,0,0\n`;
const WITH_BOB = '[Ann,Bob]\nX = Ann\nturns = XO--X----\n';

/** Opens the game's first screen. With `saves`, Ann and Bob have both played before. */
async function open(launch, folder, saves?: string) {
  if (saves !== undefined) {
    folder.write('players.ini', VETERANS);
    folder.write('saves.ini', saves);
  }
  const { page, quit } = await launch(FLAGS);
  const button = (name) => page.getByRole('button', { name });
  return {
    page,
    quit,
    button,
    click: (name) => clickAgain(button(name)),
    speech: page.locator('.ttt-speech'),
    marks: page.locator('.ttt-cell[data-mark]'),
    training: page.getByRole('switch', { name: 'Training' }),
    saved: () => expect.poll(() => folder.read('saves.ini')),
    players: () => expect.poll(() => folder.read('players.ini')),
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
  };
}

test('a new friend is named, and training explains a first game played by keys', async ({
  launch,
  folder,
}) => {
  const { page, button, speech, saved, press } = await open(launch, folder);
  await press('4');
  await page.keyboard.type('Ann\n');
  await expect(page.getByRole('alert').filter({ hasText: /\S/ })).toBeVisible();
  await page.getByRole('textbox').fill('Bob');
  await press('Enter');
  await button('Play as O').waitFor();
  await press('2');
  await expect(page.getByRole('heading', { name: 'Bob to move' })).toBeVisible();
  await expect(speech).toContainText(/numbered 1 to 9.*3 in a row/);
  await press('1', 'Numpad8', 'ArrowDown', 'Enter');
  await saved().toContain('X = Bob\nturns = XO--X----');
  await expect(speech).toContainText('Block it on 9!');
  await expect(page.getByRole('log')).toContainText('Bob: X on 5.');
  await expect(cell(page, 9)).toHaveAccessibleName('Cell 9: empty, danger');
  await press('h');
  await expect(speech).toContainText('Play 9.');
  await press('5');
  await expect(page.getByRole('log')).toContainText('Cell 5 is taken.');
});

test('a game resumes after a restart with its training and its moves to redo', async ({
  launch,
  folder,
}) => {
  const first = await open(launch, folder, WITH_BOB);
  await first.press('Enter', '9', '7');
  for (let repeat = 0; repeat < 4; repeat++) await first.page.keyboard.down('u');
  await first.page.keyboard.up('u');
  await first.training.click();
  await first.saved().toMatch(/turns = XO--X---O[^]*training = True/);
  await first.quit();
  expect(folder.read('players.ini')).toBe(VETERANS);

  const { page, press, training } = await open(launch, folder);
  await press('Enter', 'y');
  await expect(training).toBeChecked();
  await expect(cell(page, 7)).toHaveAttribute('data-mark', 'X');
});

test('quick keys reach each next view, and a save is not replaced unasked', async ({
  launch,
  folder,
}) => {
  const { page, click, press, saved } = await open(launch, folder, WITH_BOB);
  await press('Enter', '9', 'Escape', 'Enter', '7', 'Escape', '4');
  await saved().toContain('turns = XO--X-X-O');
  await page.getByRole('dialog').getByRole('button', { name: 'Bob' }).click();
  await click('Play as X');
  await expect(page.getByRole('dialog', { name: 'Replace the saved game?' })).toBeVisible();
});

test('a win counts once, and a rematch swaps sides and keeps the score', async ({
  launch,
  folder,
}) => {
  const { page, button, click, press, players, saved } = await open(launch, folder, WITH_BOB);
  await press('Enter', '3', 'u', 'y', '9');
  await ended(page);
  await expect(page.getByRole('heading', { name: 'Ann wins!' })).toBeVisible();
  await expect(button('in the winning line')).toHaveCount(3);
  await press('u', '6');
  await players().toMatch(/1,0,0[^]*0,0,1/);
  await saved().not.toContain('Bob');

  await press('Enter');
  await expect(page.getByRole('img', { name: 'Match score: X 0, O 1' })).toBeVisible();
  await press('1', '2', '3', '5', '4', '6', '8', '7', '9');
  await players().toMatch(/1,1,0[^]*0,1,1/);
  await ended(page);
  await press('Escape');
  await click('Recent games');
  await expect(page.locator('.ttt-history .button')).toHaveText([
    /^(?!.*help).*Tie/,
    /with help.*Win/,
  ]);
  await press('Escape');
  await click('Statistics');
  await clickAgain(page.getByRole('dialog').getByRole('button', { name: 'Bob' }));
  await expect(page.locator('.ttt-split b')).toHaveText(['1 tie', '1 loss']);
});

test('the coach hints, reviews the slip, and lets it be tried again uncounted', async ({
  launch,
  folder,
}) => {
  const { page, click, speech, marks, saved, players } = await open(
    launch,
    folder,
    '[Ann,bot2]\nX = Ann\nturns = XX--O----\n',
  );
  await click('Hard bot');
  await saved().toContain('turns = XXO-O----');
  await click('Hint');
  await expect(speech).toHaveText('They are one move from a line. Block it!');
  await click('Show me');
  await expect(cell(page, 7)).toHaveAccessibleName(/the coach’s move/);
  await page.getByRole('switch', { name: 'Outcomes' }).click();
  await expect(cell(page, 7)).toHaveAccessibleName(/Tie/);
  await expect(cell(page, 9)).toHaveAccessibleName(/Loss/);
  await cell(page, 9).click();
  await ended(page);

  await click('Review');
  await expect(speech).toHaveText('X on 9 loses the game. 7 was better.');
  await click('Try another move');
  await cell(page, 7).click();
  await playOut(page);
  await click('Back to the review');
  await click('To the start');
  await expect(marks).toHaveCount(3);
  await players().toContain('[Ann]\nfirst_time = False\nstats = 0,0,1');
  await saved().not.toContain('Ann');
});

test('a puzzle ends at a wrong last move, and counts only when it is won', async ({
  launch,
  folder,
}) => {
  const { page, button, click, press } = await open(launch, folder, '');
  await click('Win in 2');
  for (const key of ['6', '8']) {
    await turnOrEnd(page);
    await press(key);
  }
  await ended(page);
  await expect(page.getByRole('heading', { name: 'Not this time' })).toBeVisible();
  await click('Try again');
  for (let move = 0; move < 2; move++) {
    await turnOrEnd(page);
    await click('Hint');
    await click('the coach’s move');
  }
  await ended(page);
  await click('Menu');
  await expect(button('Win in 2')).toContainText('1 solved');
});

test('a double click on a side or on a saved game plays no cell', async ({ launch, folder }) => {
  const { page, button, marks, press } = await open(launch, folder, WITH_BOB);
  await doubleClick(button(/^Bob/));
  await expect(marks).toHaveCount(3);
  await press('Escape', '3');
  await doubleClick(button('Play as X'));
  await turnOrEnd(page);
  await expect(marks).toHaveCount(0);
});

test('typing a cell of a big board plays it, and asks for no hint', async ({ launch, folder }) => {
  const empty = `[Ann,Bob]\nX = Ann\nsize = 15\nline = 5\nturns = ${'-'.repeat(225)}\n`;
  const { page, press, speech, saved } = await open(launch, folder, empty);
  await press('Enter');
  await page.keyboard.type('h8\nd12\nM3\n');
  await press('Tab');
  await page.keyboard.type('a1\n');
  await saved().toContain('moves = 113,169,43,1');
  await saved().not.toContain('helped');
  await press('Shift+Tab', '?');
  await expect(speech).toContainText('estimate');
});

test('a big board is played by gamepad, and undo ends Hard’s search', async ({
  launch,
  folder,
}) => {
  const { page, click, speech, marks, saved, press } = await open(launch, folder, '');
  const pad = await plugGamepad(page);
  await pad.press('right', 'right', 'A');
  await click('15×15');
  await click('Play as X');
  await turnOrEnd(page);
  await pad.press('up', 'A');
  await expect(marks).toHaveCount(2);
  await expect(cell(page, 'h7')).toHaveAttribute('data-mark', 'X');
  await saved().toContain('size = 15\nline = 5');
  await pad.press('Y');
  await expect(speech).toContainText('estimate');
  await press('1', '2', 'Numpad4');
  await expect(cell(page, 'g12')).toBeFocused();
  await press('Numpad5', 'u');
  await expect(marks).toHaveCount(2);
  await pad.press('X');
  await expect(marks).toHaveCount(0);
});

test('the open game follows a hand edit, and closes when one of its players is gone', async ({
  launch,
  folder,
}) => {
  const { page, button, marks, press } = await open(launch, folder, WITH_BOB);
  await press('Enter');
  await expect(marks).toHaveCount(3);
  folder.write(
    'saves.ini',
    `[Ann,Bob]\nX = Ann\nsize = 4\nline = 4\nturns = ${'XO'.padEnd(16, '-')}\n`,
  );
  await expect(page.locator('.ttt-cell')).toHaveCount(16);
  await expect(marks).toHaveCount(2);
  folder.write('players.ini', ANN);
  await expect(button('Recent games')).toBeVisible();
});

test('the loop sleeps while a game waits, and leaving ends the worker', async ({
  launch,
  folder,
}) => {
  const { page, press } = await open(launch, folder, WITH_BOB);
  await press('Enter');
  await page.locator('.stage canvas').waitFor();
  const framesAsked = () =>
    page.evaluate(async () => {
      const request = window.requestAnimationFrame;
      let asked = 0;
      window.requestAnimationFrame = (callback) => (asked++, request(callback));
      for (let frame = 0; frame < 5; frame++) await new Promise((resolve) => request(resolve));
      window.requestAnimationFrame = request;
      return asked;
    });
  await expect.poll(framesAsked).toBe(0);
  await press('Escape', 'Escape');
  await onScreen(page, 'hub');
  await expect.poll(() => page.workers()).toEqual([]);
});

test('with the coach off there is no advice, and no way into a review', async ({
  launch,
  folder,
}) => {
  const { page, button, click, speech, marks, press } = await open(launch, folder, WITH_BOB);
  await press('Escape');
  await click('Settings');
  await clickAgain(page.getByRole('switch', { name: 'Tic-tac-toe coach' }));
  await press('Escape');
  await click(/Tic-tac-toe.*Continue/);
  await click(/^Bob/);
  await expect(marks).toHaveCount(3);
  await expect(speech.or(button('Hint')).or(page.getByRole('switch'))).toHaveCount(0);
  await press('3', '9');
  await ended(page);
  await expect(button('Review')).toHaveCount(0);
  await click('Menu');
  await click('Recent games');
  await expect(page.locator('.ttt-history')).toContainText('Win');
  await expect(page.locator('.ttt-history').getByRole('button')).toHaveCount(0);
});
