import type { ElectronApplication } from '@playwright/test';
import { expect, onScreen, test } from './arcade';

function choose(app: ElectronApplication, label: string) {
  return app.evaluate(({ Menu }, wanted) => {
    const items = Menu.getApplicationMenu().items.flatMap(({ submenu }) => submenu.items);
    items.find((item) => item.label === wanted).click();
  }, label);
}

test('each item of the menu leads to its screen', async ({ launch }) => {
  const { app, page } = await launch(['--player=Mira']);
  for (const [label, screen] of [
    ['Harvest', 'harvest'],
    ['Rock-paper-scissors', 'rps'],
    ['Tic-tac-toe', 'tictactoe'],
    ['Who is playing?', 'players'],
    ['Statistics', 'statistics'],
    ['Settings', 'settings'],
    ['About Harvest Arcade', 'about'],
    ['How to play', 'help'],
    ['Home', 'hub'],
  ]) {
    await choose(app, label);
    await onScreen(page, screen);
    if (screen === 'about') await expect(page.getByText(/^Version \d/)).toBeVisible();
  }
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('the menu speaks the language of the launch, and Quit ends the app', async ({ launch }) => {
  const { app, page } = await launch(['--player=Mira', '--lang=ru']);
  await choose(app, 'Крестики-нолики');
  await onScreen(page, 'tictactoe');
  const child = app.process();
  // The app may be gone before it can answer.
  await choose(app, 'Выйти').catch(() => undefined);
  await expect.poll(() => child.exitCode).toBe(0);
});

test('a tap on Alt is kept from the menu bar, and Alt with a letter is not', async ({ launch }) => {
  const { page } = await launch(['--player=Mira']);
  const passedOn = await page.evaluateHandle(() => {
    const keys = [];
    for (const type of ['keydown', 'keyup']) {
      addEventListener(type, (event) => event.defaultPrevented || keys.push(event.code));
    }
    return keys;
  });
  await page.keyboard.press('Alt');
  await page.keyboard.press('Alt+KeyG');
  expect(await passedOn.jsonValue()).toEqual(['KeyG', 'KeyG']);
});
