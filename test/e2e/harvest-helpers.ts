import { expect, type Page } from '@playwright/test';

export const ANN = ['--player=Ann', '--game=harvest'];

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const progressOf = (page: Page, name = 'Ann') =>
  page.evaluate((player) => window.arcade.harvestProgress(player), name);

/** A result is a reward: few words and few buttons, picture choices and faces aside. */
export async function expectShortCard(page: Page) {
  const card = page.getByRole('dialog');
  expect((await card.innerText()).split(/\s+/).length).toBeLessThanOrEqual(25);
  const buttons = card.locator('button:not(.picture-choices *, .next-players *)');
  expect(await buttons.count()).toBeLessThanOrEqual(4);
}
