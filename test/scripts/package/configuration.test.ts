import { getConfig, validateConfiguration } from 'app-builder-lib/out/util/config/config';
import { existsSync } from 'node:fs';
import { expect, it } from 'vitest';
import { GAMES } from '../../../core/games';

const config = await getConfig(process.cwd(), null, null);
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
