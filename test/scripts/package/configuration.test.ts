import { getConfig, validateConfiguration } from 'app-builder-lib/out/util/config/config';
import { existsSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { GAMES } from '../../../core/games';
import { LANGUAGES } from '../../../core/settings';
import { languageConfiguration } from '../../../scripts/package/builder';

const config = await getConfig(process.cwd(), null, languageConfiguration());
const validate = (candidate) => validateConfiguration(candidate, { isEnabled: false });

it("fits electron-builder's schema, for every system", async () => {
  await expect(validate(config)).resolves.toBeUndefined();
  await expect(validate({ ...config, nsis: { perUser: true } })).rejects.toThrow('nsis');
});

it('has a ready-made icon for each system', () => {
  for (const { icon } of [config.win, config.mac, config.linux])
    expect(existsSync(icon)).toBe(true);
});

it('has a desktop action for each game', () => {
  expect(config.linux.desktop.entry.Actions).toBe(`${GAMES.join(';')};`);
  for (const { desktop } of [config.linux, config.appImage]) {
    const flags = Object.values(desktop.desktopActions).map(({ Exec }) => Exec.split(' ')[1]);
    expect(flags).toEqual(GAMES.map((game) => `--game=${game}`));
  }
});

it("has each of the Windows installer's messages in each language", () => {
  const own = readFileSync(config.nsis.include, 'utf8');
  const builders = readFileSync('node_modules/app-builder-lib/templates/nsis/messages.yml', 'utf8');
  const names = builders.match(/^\w+(?=:)/gm);
  expect(names).toContain('installing');
  for (const name of names) {
    const ids = own.match(new RegExp(`(?<=^LangString ${name} )\\d+(?= ".+"$)`, 'gm'));
    expect(new Set(ids).size, name).toBe(LANGUAGES.length);
  }
  expect(config.nsis.installerLanguages).toEqual(
    expect.arrayContaining(['ar_SA', 'pt_BR', 'uk_UA']),
  );
});
