import { expect, test } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAMES } from '../../core/games';
import { buildTarget } from '../../scripts/package/builder';
import { findOnPath } from '../../scripts/setup/commands.js';
import { FORMS, install } from './install';

test.skip(!findOnPath('desktop-file-validate'), 'Needs desktop-file-validate.');

function expectValidEntry(entry, command) {
  const file = test.info().outputPath('harvest-arcade.desktop');
  writeFileSync(file, entry);
  const verdict = spawnSync('desktop-file-validate', [file], { encoding: 'utf8' });
  expect(verdict).toMatchObject({ status: 0, stdout: '' });
  expect(entry).toContain('StartupWMClass=harvest-arcade\n');
  expect(entry).not.toContain('--no-sandbox');
  for (const game of GAMES) expect(entry).toContain(`Exec=${command} --game=${game}\n`);
}

test('the AppImage has a valid desktop entry and an icon', () => {
  test.skip(!FORMS.AppImage.source, 'It has not been built.');
  const { folder, remove } = install(FORMS.AppImage);
  try {
    expectValidEntry(readFileSync(join(folder, 'harvest-arcade.desktop'), 'utf8'), 'AppRun');
    expect(existsSync(join(folder, 'harvest-arcade.png'))).toBe(true);
  } finally {
    remove();
  }
});

// Stops just short of fpm, which not every machine can download, and looks at what it is given.
test('the .deb gets a valid desktop entry, icons and an AppArmor profile', async () => {
  const prepackaged = test.info().outputPath('app');
  mkdirSync(join(prepackaged, 'resources'), { recursive: true });
  let fpmArguments, entry;
  const effectiveOptionComputed = async ([args, entryFile]) => {
    [fpmArguments, entry] = [args.join('\n'), readFileSync(entryFile, 'utf8')];
    return true;
  };
  const directories = { output: test.info().outputPath('release') };
  await buildTarget('deb', { directories }, { prepackaged, effectiveOptionComputed });

  expectValidEntry(entry, 'harvest-arcade');
  expect(fpmArguments).toContain('=/usr/share/applications/harvest-arcade.desktop');
  expect(fpmArguments).toContain('=/usr/share/icons/hicolor/512x512/apps/harvest-arcade.png');
  const profile = readFileSync(join(prepackaged, 'resources', 'apparmor-profile'), 'utf8');
  expect(profile).toMatch(
    /"\/opt\/Harvest Arcade\/harvest-arcade" flags=\(unconfined\) \{\s+userns,/,
  );
});
