import type { Page } from '@playwright/test';

export const ANN = ['--player=Ann', '--game=harvest'];

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const progressOf = (page: Page, name = 'Ann') =>
  page.evaluate((player) => window.arcade.harvestProgress(player), name);
