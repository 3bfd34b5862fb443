import { join } from 'node:path';
import { secondsIn } from '../../core/harvest/units';
import * as drive from '../../scripts/drive/harvest';
import { expect, expectAccessible, onScreen, resultShown, test } from './arcade';
import { plugGamepad } from './gamepad';
import { playHarvest } from './play/harvest';

const ANN = ['--player=Ann', '--game=harvest'];
const { enterCode, fieldShown, passTime, startWithKeys, stopClock } = drive;

const progressIn = (folder) =>
  JSON.parse(folder.read('progress-harvest.json') || '{}').players?.[0].data;
const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Whether a fifth of a second passes in which the page asks for no frame. */
const isAsleep = (page) =>
  page.evaluate(async () => {
    const request = requestAnimationFrame;
    let frames = 0;
    window.requestAnimationFrame = (draw) => (frames++, request(draw));
    await new Promise((resolve) => setTimeout(resolve, 200));
    window.requestAnimationFrame = request;
    return frames === 0;
  });

test('Classic, from its instructions to both its ends', async ({ launch, folder }) => {
  const { page } = await launch(ANN);
  const timer = page.getByRole('timer');
  const dialog = page.getByRole('dialog');
  const expectFreshHud = async () => {
    await expect(timer).toHaveText('02:00');
    await expect(page.locator('.score')).toHaveText('0 / 15');
    await expect(page.getByRole('img', { name: '3 of 3 lives' })).toBeVisible();
  };

  await test.step('1: the instructions, with nothing running', async () => {
    await expect(page.getByRole('main')).toContainText(/15 carrots.*2 minutes.*3 lives.*WASD/);
    await expect.poll(() => isAsleep(page)).toBe(true);
    await expectFreshHud();
  });

  await test.step('2: Space starts the countdown; Escape pauses it, and the loop', async () => {
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Space');
    await expect(timer).toHaveText(/01:5\d/);
    await page.keyboard.press('Escape');
    await expect(dialog).toContainText('Paused');
    await expect.poll(() => isAsleep(page)).toBe(true);
    await button(page, 'Leave').click();
  });

  await test.step('8, 9: hearts empty, and the end screen says why it is lost', async () => {
    await enterCode(page, 'C123456');
    const { playUntil } = await startWithKeys(page, 'C123456');
    await playUntil(({ lives }) => lives === 2, drive.reckless);
    await expect(page.getByRole('img', { name: '2 of 3 lives' })).toBeVisible();
    await playUntil(undefined, drive.reckless);
    await resultShown(page);
    await expect(dialog).toContainText(/You lost.*You ran out of lives/);
    await page.keyboard.press('Escape');
  });

  await test.step('3, 7: the arrows win, on the very tick that the rules say', async () => {
    const run = await playHarvest(page);
    await expect(dialog).toContainText(`${secondsIn(run.tick).toFixed(1)} s`);
    await expect(dialog).toContainText(/You won.*The whole crop is in/);
    await expect.poll(() => progressIn(folder)?.classicBest?.ticks).toBe(run.tick);
  });

  await test.step('9: Space starts afresh, on a new field, and Close leaves', async () => {
    await stopClock(page);
    await page.keyboard.press('Space');
    await expectFreshHud();
    await page.keyboard.press('Escape');
    await expect(dialog).toContainText(/C\d{6}/);
    await expect(dialog).not.toContainText('C123456');
    await page.clock.resume();
    await button(page, 'Leave').click();
    await enterCode(page, 'C123456');
    await (await startWithKeys(page, 'C123456')).playUntil(undefined, drive.reckless);
    await resultShown(page);
    await button(page, 'Close').click();
    await onScreen(page, 'hub');
    await expect(page.getByRole('button', { name: /^Harvest/ })).toContainText(/Best: \d+\.\d s/);
  });

  await test.step('from the hub, two keys start a game', async () => {
    await page.keyboard.press('Enter');
    await onScreen(page, 'harvest');
    await page.keyboard.press('Space');
    await expect(timer).toHaveText(/01:5\d/);
  });
});

test('every device steers, and nothing runs or sticks while the player is away', async ({
  launch,
  folder,
}) => {
  const { app, page, quit } = await launch(ANN);
  const timer = page.getByRole('timer');
  await enterCode(page, 'practice');
  const { run, playUntil } = await startWithKeys(page, 'practice');
  await playUntil(({ score }) => score > 0);

  async function expectPause(leave) {
    await leave();
    await expect(page.getByRole('dialog')).toContainText('Paused');
    const before = await timer.textContent();
    await passTime(page, 1200);
    await expect(timer).toHaveText(before);
    await page.keyboard.press('Enter');
    await passTime(page, 1000);
  }

  // The key goes up in another window, so this one never hears of it.
  await page.keyboard.down('KeyA');
  await passTime(page, 100);
  await expectPause(() => page.evaluate(() => dispatchEvent(new Event('blur'))));
  await expectPause(() => app.evaluate(({ powerMonitor }) => powerMonitor.emit('suspend')));
  await expectPause(() =>
    app.evaluate(({ Menu }) => Menu.getApplicationMenu().items[0].submenu.emit('menu-will-show')),
  );

  await drive.pointAt(page, { x: run.hero.x - 30, y: 5000 });
  await page.mouse.down();
  await passTime(page, 100);
  await page.mouse.up();
  await passTime(page, 100);

  const screen = await page.context().newCDPSession(page);
  for (const [type, touchPoints] of [
    ['touchStart', [{ x: 500, y: 150 }]],
    ['touchEnd', []],
  ]) {
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    await passTime(page, 100);
  }

  const pad = await plugGamepad(page);
  // A tilt of one reading could fall between two ticks, so each is held for several.
  for (const [x, y] of [
    [0.7, -0.7],
    [0, 0],
  ]) {
    let isRead = false;
    const tilting = pad.tilt(x, y).then(() => (isRead = true));
    while (!isRead) await page.clock.runFor(16);
    await tilting;
    await page.clock.runFor(48);
  }
  await expectPause(pad.unplug);

  // Closing the window in mid-run keeps the score. Its replay tells what the rabbit was told.
  await quit();
  const { endlessBest, ghosts } = progressIn(folder);
  expect(endlessBest).toMatchObject([{ code: 'PRACTICE', assisted: false }]);
  const [west, south, anyNorth, northEast] = ['q', 'i', '([r-zA-F]\\d?)+', 'C'];
  expect(ghosts[0].replay.inputs).toMatch(
    new RegExp(`${west}\\d_\\d+${south}\\d_\\d+${anyNorth}_\\d+${northEast}\\d+_\\d+$`),
  );
});

test('a level gives stars, a ghost, and a replay that survives its file', async ({
  launch,
  folder,
}) => {
  const { app, page } = await launch(ANN);
  const dialog = page.getByRole('dialog');
  const position = page.getByRole('slider');
  const file = join(folder.path, 'mine.harvest');
  await app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath });
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
  }, file);

  await page.keyboard.press('Digit1');
  await expect(page.getByRole('button', { name: /^2\..*locked/ })).toBeDisabled();
  await page.keyboard.press('Enter');
  await fieldShown(page);
  await (await startWithKeys(page, 'spring-1')).playUntil();
  await resultShown(page);
  await expect(dialog.getByAltText('Earned', { exact: true })).toHaveCount(3);
  await button(page, 'Copy the field code').click();
  await expect.poll(() => app.evaluate(({ clipboard }) => clipboard.readText())).toBe('SPRING-1');

  await test.step('the replay pauses, seeks, changes speed and is saved', async () => {
    await button(page, 'Watch').click();
    await fieldShown(page);
    await button(page, 'Save to a file').click();
    await expect(page.getByText('Saved as mine.harvest')).toBeVisible();
    await position.fill(await position.getAttribute('max'));
    await expect(page.locator('.score')).toHaveText('10 / 10');
    await page.keyboard.press('KeyR');
    await button(page, 'Speed: ×1').click();
    await stopClock(page);
    await page.keyboard.press('Space');
    await passTime(page, 1200);
    await expect(position).toHaveValue('2');
    await page.clock.resume();
    await page.keyboard.press('Escape');
  });

  await test.step('the ghost races, and the slower speed slows the clock and marks the run', async () => {
    await resultShown(page);
    await stopClock(page);
    await page.keyboard.press('KeyR');
    await expect(page.getByAltText('Ghost')).toBeVisible();
    await page.keyboard.press('Escape');
    await page.getByRole('switch', { name: /best run/ }).click();
    await page.getByRole('switch', { name: /Slower/ }).click();
    await page.keyboard.press('Escape');
    await passTime(page, 4200);
    await expect(page.getByRole('timer')).toHaveText('00:58');
    await expect(page.getByAltText('Ghost')).toBeHidden();
    await expect(page.getByRole('img', { name: /Assisted/ })).toBeVisible();
    await page.keyboard.press('Escape');
    await page.clock.resume();
    await button(page, 'Leave').click();
    await expect(page.getByRole('button', { name: /^1\..*3 of 3 stars/ })).toBeVisible();
    await expect(page.getByRole('button', { name: /^2\./ })).toBeEnabled();
    await page.keyboard.press('Escape');
  });

  await test.step('the file opens, and once damaged is refused with the reason', async () => {
    await button(page, 'Open a replay').click();
    await expect(page.getByRole('heading', { name: 'Replay: 1. First Sprouts' })).toBeAttached();
    await page.keyboard.press('Escape');
    folder.write('mine.harvest', folder.read('mine.harvest').slice(0, 120));
    await button(page, 'Open a replay').click();
    await expect(dialog).toContainText('This replay is damaged');
    await expectAccessible(page);
  });
});
