import type { Page } from '@playwright/test';
import { DIRECTIONS } from '../../core/settings';
import { cupFile, playLastRound } from '../../scripts/drive/cup';
import { playPairRounds } from '../../scripts/drive/rps';
import { KEY_GROUPS } from '../../scripts/drive/together';
import { atRest, clickAgain } from '../../scripts/drive/waits';
import { entrants } from '../core/cup/cups';
import { expect, onScreen, test } from './arcade';
import { plugGamepad } from './gamepad';

const PLAYERS = '[Mira]\n[Leo]\n';
const PAIR = entrants({ name: 'Mira', plays: 'wasd' }, { name: 'Leo', plays: 'arrows' });

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const seated = (page: Page) => page.locator('.seat.taken > .name');
const leoWins = (rounds: number) =>
  [[0, 1], [0, 1], [0, 1], [0, 1], [1, 0], [1, 0], [0, 1], [0, 1]].slice(0, rounds); // prettier-ignore

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

async function openSeats(page: Page) {
  await clickAgain(button(page, 'Together'));
  await expect(button(page, 'Start')).toBeFocused();
}

test('four groups of keys take seats, and the party lasts until it is ended', async ({
  launch,
  folder,
}) => {
  folder.write('players.ini', PLAYERS);
  const { page } = await launch(['--player=Mira']);
  await openSeats(page);
  await press(page, 'KeyS');
  await expect(button(page, 'Start')).toBeDisabled();
  await press(page, 'ArrowLeft', 'KeyJ', 'Numpad7', 'KeyL', 'Numpad8');
  await expect(seated(page)).toHaveText(['Mira', /\w/, 'Leo', /\w/]);
  await expect(page.getByRole('switch', { checked: true })).toHaveCount(1);
  await expect(page.getByRole('switch').last()).toBeChecked();
  await press(page, 'KeyO');

  await onScreen(page, 'cup');
  await press(page, 'KeyL', 'Numpad0');
  await onScreen(page, 'rps');
  // The game went straight on to playing together.
  await expect(button(page, 'Together')).toBeHidden();
  await press(page, 'Escape');
  const faces = page.locator('.together-faces > *');
  await expect(faces).toHaveCount(4);
  await button(page, 'Play alone').click();
  await expect(faces).toHaveCount(0);
});

test('two people on one keyboard resume a cup and finish it, with keys held at once', async ({
  launch,
  folder,
}) => {
  folder.write('players.ini', PLAYERS);
  // With the helping hand's reach, running in squares is sure to meet some crops.
  const helped = PAIR.map((entrant) => ({ ...entrant, helped: true }));
  folder.write('cups.json', cupFile(helped, leoWins(8)));
  const { page } = await launch(['--player=Mira']);
  await button(page, 'Continue the cup').click();
  await onScreen(page, 'cup');
  await press(page, 'Enter');
  await expect(page.getByText('Double stars!')).toBeVisible();

  const keysAt = (second: number) =>
    [KEY_GROUPS.wasd, KEY_GROUPS.arrows].map(
      (keys, seat) => keys[DIRECTIONS.at((second + 2 * seat) % 4)],
    );
  const haveScored = new Set<number>();
  await playLastRound(page, async (second) => {
    const scores = await page.locator('.racer').allTextContents();
    scores.forEach((score, seat) => Number(score) > 0 && haveScored.add(seat));
    for (const key of keysAt(second - 1)) await page.keyboard.up(key);
    for (const key of keysAt(second)) await page.keyboard.down(key);
  });
  expect(haveScored).toEqual(new Set([0, 1]));
  await expect(page.getByRole('heading')).toHaveText(/Leo.* wins the cup!/);
  expect(folder.read('scores.txt')).toBe('');

  await button(page, 'Home').click();
  await clickAgain(button(page, 'Statistics'));
  await expect(page.locator('.cup-statistics')).toContainText('Cups won: 0 of 1');
  await expect(page.locator('.cup-statistics').getByRole('row', { name: /Leo/ })).toContainText(
    '0 : 1',
  );
});

test('a cup goes on from where it stood after a kill', async ({ launch, folder }) => {
  folder.write('players.ini', PLAYERS);
  folder.write('cups.json', cupFile(PAIR, leoWins(1)));
  const first = await launch(['--player=Mira']);
  await button(first.page, 'Continue the cup').click();
  await onScreen(first.page, 'cup');
  await press(first.page, 'Space');
  await button(first.page, 'Go!').click();
  await playPairRounds(first.page, ['w', 'ArrowRight'], 5);
  await expect(first.page.getByRole('heading', { name: 'Round 3 of 9' })).toBeVisible();
  await first.kill();

  const { page } = await launch();
  await button(page, 'Continue the cup').click();
  await onScreen(page, 'cup');
  await press(page, 'Space');
  await expect(page.getByRole('heading', { name: 'Round 3 of 9' })).toBeVisible();
  await expect(page.locator('.cup-table .cup-stars')).toHaveText(['4', '4']);
});

test('pads join, and one that drops out pauses the game and gets its seat back', async ({
  launch,
  folder,
}) => {
  folder.write('players.ini', PLAYERS);
  const { page } = await launch(['--player=Mira']);
  await openSeats(page);
  const red = await plugGamepad(page, 'standard', 0, 'Red pad');
  const blue = await plugGamepad(page, 'standard', 1, 'Blue pad');
  const spare = await plugGamepad(page, 'standard', 2, 'Spare pad');
  await red.press('A');
  await blue.press('X', 'right');
  await spare.press('A');
  await expect(seated(page)).toHaveCount(3);
  await spare.unplug();
  await expect(seated(page)).toHaveText(['Mira', 'Leo']);
  await red.press('Menu');
  await onScreen(page, 'cup');
  await blue.press('A');
  await expect(button(page, 'Go!')).toBeFocused();
  await blue.press('A');
  await page.locator('.harvest-field canvas').waitFor();

  await blue.unplug();
  const waiting = page.getByRole('dialog', { name: /Leo.*where is your pad/ });
  await expect(waiting).toBeVisible();
  await red.press('left');
  await expect(waiting).toBeVisible();
  const returned = await plugGamepad(page, 'standard', 3, 'Blue pad');
  await expect(waiting).toBeHidden();
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await returned.press('A');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a finger takes a seat while another rests on the screen', async ({ launch }) => {
  const { page } = await launch(['--player=Mira']);
  await openSeats(page);
  await atRest(page);
  const [resting, tapping] = await Promise.all(
    [
      page.getByRole('heading', { name: 'Who is playing?' }),
      page.locator('.seat-join').first(),
    ].map(async (target, id) => {
      const { x, y, width, height } = await target.boundingBox();
      return { id, x: x + width / 2, y: y + height / 2 };
    }),
  );
  const cdp = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;
  const touch = (type: 'touchStart' | 'touchEnd', ...touchPoints) =>
    cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  await touch('touchStart', resting);
  await touch('touchStart', resting, tapping);
  await touch('touchEnd', tapping);
  await touch('touchEnd');
  await expect(page.locator('.seat.taken').getByRole('img', { name: 'A finger' })).toHaveCount(1);
});
