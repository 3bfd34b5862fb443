import { readCatalogue } from '../../scripts/messages/read-catalogue';
import { expect, onScreen, test } from './arcade';

const loadedFonts = (page) =>
  page.evaluate(async () => {
    const loaded = [...(await document.fonts.ready)].filter(({ status }) => status === 'loaded');
    return [...new Set(loaded.map(({ family }) => family))].sort();
  });

test('a first launch follows the system, and the globe leads to any language and its font', async ({
  launch,
}) => {
  test.skip(process.platform !== 'linux', 'Only Linux takes its language from the environment.');
  const { page } = await launch([], { LANGUAGE: 'nl_NL:pt_PT' });
  await expect(page.locator('html')).toHaveAttribute('lang', 'pt-BR');
  expect(await loadedFonts(page)).toEqual(['Nunito Variable']);

  await page.locator('.language-button').press('Enter');
  await expect(page.getByRole('button', { name: 'Português (Brasil)', exact: true })).toBeFocused();
  await page.getByRole('button', { name: '日本語' }).press('Enter');
  await expect(page).toHaveTitle(readCatalogue('ja')['app.name']);
  await expect.poll(() => loadedFonts(page)).toContain('ja');
  expect(await loadedFonts(page)).not.toContain('zh-CN');
});

test('Arabic mirrors the page, but not the board or its keys', async ({ launch, folder }) => {
  folder.write('players.ini', '[Ida]\n[Ben]\n');
  folder.write('saves.ini', '[Ida,Ben]\nX = Ida\nturns = X-------O\n');
  const { page } = await launch(['--lang=ar', '--player=Ida', '--game=tictactoe']);
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  await page.getByRole('button', { name: /Ben/ }).press('Enter');
  const cells = page.locator('.ttt-cell');
  const leftOf = async (locator) => (await locator.boundingBox()).x;
  await expect(cells.nth(4)).toBeFocused();
  expect(await leftOf(page.locator('.ttt-panel'))).toBeLessThan(await leftOf(cells.first()));
  expect(await leftOf(cells.first())).toBeLessThan(await leftOf(cells.nth(2)));
  await page.keyboard.press('ArrowLeft');
  await expect(cells.nth(3)).toBeFocused();
  await page.keyboard.press('ArrowLeft');
  await expect(page.locator('.ttt-panel :focus')).toBeVisible();
});

test('the Enter that ends a composition submits nothing', async ({ launch, folder }) => {
  const { page } = await launch(['--lang=ja']);
  await page.keyboard.press('Enter');
  await onScreen(page, 'players');
  const devTools = await page.context().newCDPSession(page);
  const pressEnterAt = (timestamp: number) =>
    devTools.send('Input.dispatchKeyEvent', {
      type: 'keyDown',
      key: 'Enter',
      code: 'Enter',
      text: '\r',
      timestamp,
    });
  const field = page.getByRole('textbox');
  await field.evaluate((input) => {
    input.form.addEventListener('submit', () => (input.dataset.submitted = 'true'));
  });
  const pressed = Date.now() / 1000 - 1;

  await devTools.send('Input.imeSetComposition', {
    text: 'さくら',
    selectionStart: 3,
    selectionEnd: 3,
  });
  await pressEnterAt(pressed);
  await devTools.send('Input.insertText', { text: '桜' });
  // The same press once more, as a Korean input method passes it on.
  await pressEnterAt(pressed);
  await expect(field).toHaveValue('桜');
  await expect(field).not.toHaveAttribute('data-submitted');

  await page.keyboard.press('Enter');
  await onScreen(page, 'hub');
  await expect.poll(() => folder.read('players.ini')).toContain('[桜]');
});
