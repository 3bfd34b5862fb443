import { expect, onScreen, test } from './arcade';
import { plugGamepad } from './gamepad';
import { cell, ended, playOut, playTictactoe, turnOrEnd } from './play/tictactoe';

const FLAGS = ['--game=tictactoe', '--player=Ann'];
const VETERANS =
  '[Ann]\nfirst_time = False\nstats = 0,0,0\n[Bob]\nfirst_time = False\nstats = 0,0,0\n';

function helpers(page, folder) {
  return {
    button: (name) => page.getByRole('button', { name }),
    speech: page.locator('.ttt-speech'),
    saved: () => expect.poll(() => folder.read('saves.ini')),
    players: () => expect.poll(() => folder.read('players.ini')),
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
  };
}

test('two people play the classic game by keyboard, across a restart', async ({
  launch,
  folder,
}) => {
  const first = await launch(FLAGS);
  let { page } = first;
  let { button, speech, saved, press } = helpers(page, folder);

  await test.step('rule 3: a second person is named, registered, and not the active player', async () => {
    await press('4');
    await page.keyboard.type('Ann\n');
    await expect(page.getByRole('alert').filter({ hasText: /\S/ })).toBeVisible();
    await page.getByRole('textbox').fill('Bob');
    await press('Enter');
    await button('Play as O').waitFor();
    await press('2');
    await expect(page.getByRole('heading', { name: 'Bob to move' })).toBeVisible();
  });

  await test.step('rules 5 and 6: training explains; digits, number pad and arrows play', async () => {
    await expect(speech).toContainText(/numbered 1 to 9.*3 in a row/);
    await press('1', 'Numpad8', 'ArrowDown', 'Enter');
    await saved().toContain('X = Bob\nturns = XO--X----');
    await expect(speech).toContainText('Block it on 9!');
    await expect(page.getByRole('log')).toContainText('Bob: X on 5.');
    await page.getByRole('switch', { name: 'Training' }).click();
    await expect(speech).not.toContainText('Block');
    await page.getByRole('switch', { name: 'Training' }).click();
    await expect(cell(page, 9)).toHaveAccessibleName('Cell 9: empty, danger');
    await press('h');
    await expect(speech).toContainText('Play 9.');
    await press('5');
    await expect(page.getByRole('log')).toContainText('Cell 5 is taken.');
  });

  await test.step('a held key acts once', async () => {
    await press('9', '7');
    for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('u');
    await page.keyboard.up('u');
    await saved().toContain('turns = XO--X---O');
  });

  await test.step('rule 9: leaving counts nothing, and replacing the save is asked about', async () => {
    await press('Escape');
    await button('A friend').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Bob' }).click();
    await button('Play as X').click();
    await expect(page.getByRole('dialog', { name: 'Replace the saved game?' })).toBeVisible();
    await press('Enter');
    await first.quit();
    expect(folder.read('players.ini').match(/first_time = True\nstats = 0,0,0/g)).toHaveLength(2);
  });

  ({ page } = await launch(FLAGS));
  ({ button, speech, saved, press } = helpers(page, folder));
  const { players } = helpers(page, folder);

  await test.step('rules 10, 7 and 8: it resumes, redo included, and the win counts once', async () => {
    await expect(button(/^Bob/)).toBeFocused();
    await press('Enter');
    await turnOrEnd(page);
    await press('y', '4', '3');
    await ended(page);
    await expect(page.getByRole('heading', { name: 'Bob wins!' })).toBeVisible();
    await expect(button('in the winning line')).toHaveCount(3);
    await press('u', '6');
    await players().toMatch(
      /\[Ann]\nfirst_time = False\nstats = 0,0,1\s+\[Bob]\nfirst_time = False\nstats = 1,0,0/,
    );
    await saved().not.toContain('Bob');
  });

  await test.step('a rematch swaps sides and keeps the score, with training off', async () => {
    await press('Enter');
    await expect(page.getByRole('img', { name: 'Match score: X 0, O 1' })).toBeVisible();
    await expect(page.getByRole('switch', { name: 'Training' })).not.toBeChecked();
    await press('1', '2', '3', '5', '4', '6', '8', '7', '9');
    await players().toMatch(/0,1,1[^]*1,1,0/);
    await ended(page);
  });

  await test.step('the history marks help; rule 11: everybody’s statistics can be seen', async () => {
    await press('Escape');
    await button('Recent games').click();
    await expect(page.locator('.ttt-history .button')).toHaveText([
      /^(?!.*help).*Tie/,
      /with help.*Loss/,
    ]);
    await press('Escape');
    await button('Statistics').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Bob' }).click();
    await expect(page.locator('.ttt-split b')).toHaveText(['1 win', '1 tie']);
  });
});

test('bots, hints, review and puzzles by mouse', async ({ launch, folder }) => {
  folder.write('players.ini', VETERANS);
  folder.write('saves.ini', '[Ann,bot2]\nX = Ann\nturns = XX--O----\n');
  const { page } = await launch(FLAGS);
  const { button, speech, saved, players } = helpers(page, folder);

  await test.step('rule 10: in an old save the bot, as O, moves at once', async () => {
    await button('Hard bot').click();
    await saved().toContain('turns = XXO-O----');
  });

  await test.step('a hint gives the idea, then the cell; the overlay, each outcome', async () => {
    await button('Hint').click();
    await expect(speech).toHaveText('They are one move from a line. Block it!');
    await button('Show me').click();
    await expect(cell(page, 7)).toHaveAccessibleName(/the coach’s move/);
    await page.getByRole('switch', { name: 'Outcomes' }).click();
    await expect(cell(page, 7)).toHaveAccessibleName(/Tie/);
    await expect(cell(page, 9)).toHaveAccessibleName(/Loss/);
    await cell(page, 9).click();
    await players().toContain('0,0,1');
  });

  await test.step('the review finds the slip, and trying again changes no file', async () => {
    await button('Review').click();
    await expect(speech).toHaveText('X on 9 loses the game. 7 was better.');
    await button('Try another move').click();
    await cell(page, 7).click();
    await playOut(page);
    await button('Back to the review').click();
    await button('To the start').click();
    await expect(page.locator('.ttt-cell[data-mark]')).toHaveCount(3);
    expect(folder.read('players.ini')).toContain('[Ann]\nfirst_time = False\nstats = 0,0,1');
    expect(folder.read('saves.ini')).not.toContain('Ann');
    await button(/^Back/).click();
  });

  await test.step('a puzzle refutes a wrong move, and keeps a solved one', async () => {
    await button('Win in 2').click();
    await cell(page, 1).click();
    await button('Try again').click();
    for (let move = 0; move < 2; move++) {
      await turnOrEnd(page);
      await button('Hint').click();
      await button('the coach’s move').click();
    }
    await button('Menu').click();
    await expect(button('Win in 2')).toContainText('1 solved');
  });

  await test.step('a new game against Hard is played to its end', async () => {
    await playTictactoe(page);
    await players().toContain('0,0,2');
  });
});

test('a big board by gamepad and by typing, with the engine cancelled', async ({
  launch,
  folder,
}) => {
  folder.write('players.ini', VETERANS);
  const { page } = await launch(FLAGS);
  const { button, speech, saved, press } = helpers(page, folder);
  const marks = page.locator('.ttt-cell[data-mark]');
  const pad = await plugGamepad(page);

  await pad.press('right', 'right', 'A');
  await button('15×15').click();
  await button('Play as X').click();
  await turnOrEnd(page);
  await pad.press('up', 'A');
  await expect(marks).toHaveCount(2);
  await expect(cell(page, 'h7')).toHaveAttribute('data-mark', 'X');
  await saved().toContain('size = 15\nline = 5');
  await pad.press('Y');
  await expect(speech).toContainText('estimate');

  await test.step('undo while Hard thinks ends its search and takes back one move', async () => {
    await press('1', '2', 'Numpad4');
    await expect(cell(page, 'g12')).toBeFocused();
    await press('Numpad5', 'u');
    await expect(marks).toHaveCount(2);
    await press('Tab', 'a', '1', 'Enter');
    await expect(marks).toHaveCount(4);
    await pad.press('X');
    await expect(marks).toHaveCount(2);
  });

  await test.step('a hand edit of the open game is taken up', async () => {
    await saved().toContain('redo');
    const turns = 'XO-X'.padEnd(16, '-');
    folder.write('saves.ini', `[Ann,bot-hard]\nX = Ann\nsize = 4\nline = 4\nturns = ${turns}\n`);
    await expect(page.locator('.ttt-cell')).toHaveCount(16);
    await expect(marks).toHaveCount(4);
  });

  await test.step('the loop sleeps while the game waits', async () => {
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
  });

  await test.step('leaving ends the worker; with coaching off there is no coach', async () => {
    await pad.press('B');
    await button('Recent games').waitFor();
    await pad.press('B');
    await onScreen(page, 'hub');
    await expect.poll(() => page.workers()).toEqual([]);
    await button('Settings').click();
    await page.getByRole('switch', { name: 'Tic-tac-toe coach' }).click();
    await press('Escape');
    await button(/Tic-tac-toe.*Continue/).click();
    await button('Hard bot').click();
    await expect(marks).toHaveCount(4);
    await expect(speech.or(button('Hint')).or(page.getByRole('switch'))).toHaveCount(0);
  });
});
