import type { ElectronApplication, Page } from '@playwright/test';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dropFiles } from '../../scripts/drive/files';
import { expect, onScreen, test } from './arcade';

const section = (name: string, stats: string) =>
  `[${name}]\nfirst_time = False\nstats = ${stats}\n`;
const button = (page: Page, name: string) =>
  page.locator('dialog').last().getByRole('button', { name, exact: true });

async function openData(page: Page) {
  await page.getByRole('button', { name: 'Settings' }).click();
  await button(page, 'Data').click();
}

/** The system's dialogs cannot be driven, so they answer with this path. */
async function answerDialogs(app: ElectronApplication, path: string) {
  await app.evaluate(({ dialog }, filePath) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
    dialog.showSaveDialog = async () => ({ canceled: false, filePath });
  }, path);
}

test('files are imported, players renamed and deleted, and a backup undoes it all', async ({
  launch,
  folder,
}) => {
  const elsewhere = join(folder.path, 'elsewhere');
  mkdirSync(elsewhere);
  const offer = (name: string, text: string) => {
    writeFileSync(join(elsewhere, name), text);
    return join(elsewhere, name);
  };
  folder.write('players.ini', section('Ida', '8,0,2'));
  const { app, page } = await launch(['--player=Ida']);
  const preview = page.getByRole('dialog', { name: 'Import' });

  const files = [
    offer(
      'players.ini',
      section('Ida', '9,9,9') + section('<b>Ann</b>', '1,0,0') + section('Zed', 'x'),
    ),
    offer('scores.txt', 'Ida;HARD;30\r\n'),
  ];
  await dropFiles(page, files);
  await expect(preview).toContainText('Ida. Here: 8 wins, 0 ties, 2 losses. In the file: 9 wins');
  await expect(preview).toContainText('<b>Ann</b>: 1 win');
  await expect(preview).toContainText('Line 9. Statistics must be three whole numbers');
  expect(folder.read('scores.txt')).toBe('');
  await page.keyboard.press('Enter');
  const imported = `${section('Ida', '8,0,2')}\n${section('<b>Ann</b>', '1,0,0')}`;
  await expect.poll(() => folder.read('scores.txt')).toBe('Name Mode Score\nIda Hard 30\n');
  expect(folder.read('players.ini')).toBe(imported);

  await openData(page);
  await answerDialogs(app, join(elsewhere, 'scores.txt'));
  await button(page, 'Choose files…').click();
  await expect(preview).toContainText('There is nothing new to import.');
  await page.keyboard.press('Escape');

  await answerDialogs(app, join(elsewhere, 'backup.json'));
  await button(page, 'Save…').click();
  await expect(page.locator('.toast')).toHaveText('The backup is saved as backup.json.');

  await button(page, 'Ida').click();
  await page.keyboard.type('Ида');
  await page.keyboard.press('Enter');
  await button(page, 'Rename').click();
  await expect(page.locator('.hub-player')).toContainText('Ида');
  expect(folder.read('scores.txt')).toContain('Ида Hard 30');

  await button(page, '<b>Ann</b>').click();
  await button(page, 'Delete player').click();
  await button(page, 'Delete').click();
  await expect.poll(() => folder.read('players.ini')).toBe(section('Ида', '8,0,2'));

  await button(page, 'Restore…').click();
  await expect(page.locator('dialog').last()).toContainText('2 players, 1 score');
  await button(page, 'Restore').click();
  await expect(page.locator('.hub-player')).toContainText('Ida');
  expect(folder.read('players.ini')).toBe(imported);
  expect(folder.read('backup.before-restore-1.json')).toContain('Ида');
});

test('a hand edit shows at once, and a full disk stops nothing and loses nothing', async ({
  launch,
  folder,
}) => {
  const { app, page } = await launch(['--player=Ida']);
  const toast = page.locator('.toast');
  await page.locator('.hub-player').click();
  await onScreen(page, 'players');

  folder.write(
    'players.ini',
    `${section('Ida', '8,0,2')}${section('Ben', '1,1,1')}[Zed]\nwins = a\n`,
  );
  await expect(button(page, 'Ben')).toBeVisible();
  await expect(toast).toContainText('players.ini: 1 entry could not be read');
  await expect(toast).toContainText('Line 8');

  const disk = await app.evaluateHandle(() => {
    const fs = process.getBuiltinModule('node:fs');
    const { writeFileSync: write } = fs;
    fs.writeFileSync = () => {
      throw Object.assign(new Error('No space left on device'), { code: 'ENOSPC' });
    };
    return { free: () => void (fs.writeFileSync = write) };
  });
  await page.keyboard.type('Una');
  await page.keyboard.press('Enter');
  await onScreen(page, 'hub');
  await expect(page.locator('.hub-player')).toContainText('Una');
  await expect(toast).toContainText(
    'Not saved: players and statistics (players.ini). The disk is full.',
  );
  await expect(page.getByRole('button', { name: 'Not saved' })).toBeVisible();
  expect(folder.read('players.ini')).not.toContain('Una');

  await disk.evaluate(({ free }) => free());
  await expect(toast).toHaveText('Everything is saved now.', { timeout: 20_000 });
  expect(folder.read('players.ini')).toMatch(/\[Ben\][^]*wins = a[^]*\[Una\]/);
});

test('after a power cut the damaged files are restored, and the game goes on', async ({
  launch,
  folder,
}) => {
  folder.write('players.ini', section('Ida', '8,0,2'));
  folder.write('saves.ini', '[Ida,Ben]\nX = Ida\nturns = X---O----\n');
  const first = await launch(['--player=Ida', '--game=tictactoe']);
  await first.page.getByRole('button', { name: /Ben/ }).press('Enter');
  await expect(async () => {
    await first.page.keyboard.press('Digit9');
    expect(folder.read('saves.ini')).toContain('turns = X---O---X');
  }).toPass();
  await first.kill();
  folder.write('players.ini', new Uint8Array(40));
  folder.write('settings.json', '{"version":1,"sett');

  const { page } = await launch(['--lang=ru']);
  await onScreen(page, 'hub');
  await expect(page.locator('.hub-player')).toContainText('Ida');
  await page.getByRole('button', { name: 'Файлы' }).click();
  const messages = page.getByRole('dialog');
  await expect(messages).toContainText('players.ini был повреждён и восстановлен');
  await expect(messages).toContainText('settings.damaged-1.json');
  expect(folder.read('players.ini')).toBe(section('Ida', '8,0,2'));
  expect(folder.read('settings.damaged-1.json')).toBe('{"version":1,"sett');

  await page.keyboard.press('Escape');
  await page.keyboard.press('Digit3');
  await page.getByRole('button', { name: /Ben/ }).press('Enter');
  await expect(async () => {
    await page.keyboard.press('Digit2');
    expect(folder.read('saves.ini')).toContain('turns = XO--O---X');
  }).toPass();
});
