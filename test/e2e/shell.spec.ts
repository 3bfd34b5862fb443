import { expect, onScreen, test } from './arcade';

const menuLabels = (app) =>
  app.evaluate(({ Menu }) => Menu.getApplicationMenu().items.map(({ label }) => label));

test('a newcomer reads the help and gives a name by keyboard alone, and is remembered', async ({
  launch,
  folder,
}) => {
  const first = await launch();
  const { page } = first;
  await expect(page.getByRole('dialog', { name: 'Welcome to Harvest Arcade!' })).toBeVisible();
  await page.keyboard.press('Enter');

  await page.keyboard.type('Tom, Jr');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('A name cannot have a comma.');

  // Space, W, M and the digits have jobs elsewhere, and markup stays text.
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.type('<b>Wam s d</b> 123');
  await page.keyboard.press('Enter');
  await onScreen(page, 'hub');
  await expect(page.getByRole('button', { name: 'Mute' })).toBeVisible();
  expect(folder.read('players.ini')).toBe(
    '[<b>Wam s d</b> 123]\nfirst_time = True\nstats = 0,0,0\n',
  );

  await page.keyboard.press('Digit2');
  await onScreen(page, 'rps');
  await first.resize(900, 640);
  await first.quit();
  const second = await launch();
  await onScreen(second.page, 'hub');
  await expect(second.page.getByText('<b>Wam s d</b> 123')).toBeVisible();
  await expect(second.page.getByRole('button', { name: /^Rock-paper-scissors/ })).toBeFocused();
  expect(await second.page.evaluate(() => [innerWidth, innerHeight])).toEqual([900, 640]);
});

test('players are found among thousands, offered by case, added and switched', async ({
  launch,
  folder,
}) => {
  const names = ['Alex', ...Array.from({ length: 2000 }, (_, index) => `Player ${index}`)];
  folder.write('players.ini', names.map((name) => `[${name}]\nstats = 1,2,3\n`).join('\n'));
  const { page } = await launch();
  await onScreen(page, 'players');
  await page.getByRole('textbox').fill('r 1999');
  await page.getByRole('button', { name: 'Player 1999' }).click();

  const change = page.getByRole('button', { name: /change player/ });
  await change.click();
  await page.getByRole('button', { name: 'Player 0' }).waitFor();
  await page.keyboard.type('ALEX');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Play as Alex' }).click();
  await expect(change).toHaveText('Alex');
  await expect(change).toBeFocused();

  await change.click();
  await page.getByRole('button', { name: 'Frog' }).click();
  await expect(page.getByRole('button', { name: 'Frog' })).toHaveAttribute('aria-pressed', 'true');
  await page.getByRole('textbox').fill('__proto__');
  await page.keyboard.press('Enter');
  await expect(change).toHaveText('__proto__');
  // The picture chosen on the way goes to the new player, not to the one before.
  const pictures = await page.evaluate(() => window.arcade.listPlayers());
  expect(pictures.at(-1).avatar).toBe('frog');
  expect(pictures[0].avatar).not.toBe('frog');
  expect(folder.read('players.ini')).toContain('[__proto__]\nfirst_time = True');
});

test("the language is the system's, changes at once with the menu, and settings last", async ({
  launch,
}) => {
  test.skip(process.platform !== 'linux', 'Only Linux takes its language from the environment.');
  const russian = { LANGUAGE: 'ru_RU' };
  const { app, page, quit } = await launch(['--player=Mira'], russian);
  await expect(page).toHaveTitle('Урожай');
  expect(await menuLabels(app)).toContain('&Игра');

  await page.getByRole('button', { name: 'Настройки' }).click();
  await page.getByRole('button', { name: 'English' }).click();
  await expect(page.getByRole('dialog', { name: 'Settings' })).toBeVisible();
  await expect.poll(() => menuLabels(app)).toContain('&Game');

  const motion = page.getByRole('switch', { name: 'Reduce motion' });
  await expect(motion).not.toBeChecked();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(motion).toBeChecked();
  await page.getByRole('switch', { name: 'Larger text' }).click();
  await page.keyboard.press('KeyM');
  await expect(page.getByRole('switch', { name: 'Mute' })).toBeChecked();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Settings' })).toBeFocused();
  await quit();

  const again = await launch([], russian);
  await expect(again.page.getByRole('button', { name: 'Unmute' })).toBeVisible();
  await expect(again.page.locator('html')).toHaveAttribute('data-large-text', 'true');
});
