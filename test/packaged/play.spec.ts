import { expect, test } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onScreen } from '../../scripts/drive/waits';
import { drivePackagedApp, exitOf, startApp } from '../../scripts/package/drive';
import { FORMS, install } from './install';

for (const [name, form] of Object.entries(FORMS)) {
  test(`${name}: an ordinary user plays every game from a read-only folder`, async () => {
    test.skip(!form.source, 'It has not been built.');
    const { executable, home, asUser, remove } = install(form);
    const data = join(home, 'Счёт игр');
    const flags = [`--data-dir=${data}`, '--lang=en'];
    const read = (file) => readFileSync(join(data, file), 'utf8');
    try {
      const { page, quit } = await drivePackagedApp(executable, [...flags, '--player=Аня'], asUser);
      try {
        await onScreen(page, 'hub');
        const second = startApp(executable, [...flags, '--game=rps'], {
          ...asUser,
          stdio: 'ignore',
        });
        expect(await exitOf(second)).toBe(0);
        await onScreen(page, 'rps');
      } finally {
        expect(await quit()).toBe(0);
      }
      expect(read('players.ini')).toContain('[Аня]');
    } finally {
      remove();
    }
  });
}
