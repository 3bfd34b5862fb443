import type { Entrant } from '../../core/cup/cup';
import { cupFile, playLastRound } from '../drive/cup';
import { takeSeat } from '../drive/together';
import { clickAgain, onScreen } from '../drive/waits';
import { LONG_NAME, type Tour } from './tour';

const FAMILY: Entrant[] = [
  { name: LONG_NAME, avatar: 'rabbit', helped: false, plays: 'wasd' },
  { name: 'Leo', avatar: 'cat', helped: true, plays: 'pad' },
  { name: null, avatar: 'pig', helped: false, plays: 'numpad' },
  { name: null, avatar: 'frog', helped: false, plays: 'easy' },
];

// prettier-ignore
const RESULTS = [[9, 8, 3, 1], [3, 1], [3, 0], [1, 0], [1, 0], [9, 3, 8, 1], [0, 0], [0, 1]];

export const tours: Tour[] = [
  {
    name: 'together',
    flags: [`--player=${LONG_NAME}`],
    files: { 'players.ini': `[${LONG_NAME}]\n[Leo]\n`, 'cups.json': cupFile(FAMILY, RESULTS) },
    async walk({ page, stop }) {
      await page.locator('.together > button').first().click();
      await onScreen(page, 'together');
      await page.locator('.join').waitFor();
      await stop('empty-seats');
      for (const sitter of ['wasd', 'mouse', 'medium'] as const) await takeSeat(page, sitter);
      await clickAgain(page.getByRole('switch').last());
      await stop('joining');
      await page.locator('.join-start').click();
      await page.locator('.cup-card').waitFor();
      await stop('choice');
      await page.locator('.cup-card').click();
      await page.locator('.unplugged').waitFor();
      await stop('unplugged');
      await page.keyboard.press('ArrowUp');
      await page.locator('.unplugged').waitFor({ state: 'detached' });
      await stop('standings');
      await playLastRound(page);
      await stop('podium');
      await page.locator('.podium .buttons button').last().click();
      await onScreen(page, 'hub');
      await stop('hub');
    },
  },
];
