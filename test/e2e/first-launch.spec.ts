import { checkResultLimits } from '../../scripts/drive/result-limits';
import { expect, onScreen, test } from './arcade';
import { playHarvestByClicks } from './play/harvest';
import { playRpsByClicks } from './play/rps';
import { playTictactoeByClicks } from './play/tictactoe';

// Harvest is last, as it takes the page's clock over.
const GAMES = [
  { game: 'rps', card: /^Rock-paper-scissors/, play: playRpsByClicks },
  { game: 'tictactoe', card: /^Tic-tac-toe/, play: playTictactoeByClicks },
  { game: 'harvest', card: /^Harvest/, play: playHarvestByClicks },
];

test('a child goes from a first launch through a game of each kind, by single clicks alone', async ({
  launch,
}) => {
  test.slow();
  const { page } = await launch();
  const otherInput = await page.evaluateHandle(() => {
    const heard: string[] = [];
    for (const name of ['keydown', 'input', 'dblclick', 'wheel'])
      addEventListener(name, () => heard.push(name), true);
    return heard;
  });

  await page.getByRole('button', { name: 'Let’s play!' }).click();
  await page.getByRole('button', { name: 'Cat' }).click();
  await page.getByRole('button', { name: 'Little one' }).click();
  await expect(page.locator('.hub-player')).toHaveText('Cat');

  for (const { game, card, play } of GAMES) {
    await test.step(game, async () => {
      await page.locator('.hub-cards').getByRole('button', { name: card }).click();
      await onScreen(page, game);
      await play(page);
      await checkResultLimits(page, game);
      await page.getByRole('button', { name: 'Home' }).click();
      await onScreen(page, 'hub');
    });
  }

  const { tallies } = await page.evaluate(() => window.arcade.evening());
  expect(tallies).toMatchObject(GAMES.map(({ game }) => ({ name: 'Cat', game, rounds: 1 })));
  expect(await otherInput.jsonValue()).toEqual([]);
});
