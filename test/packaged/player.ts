import { test as base } from '@playwright/test';
import { execFileSync, type SpawnOptions } from 'node:child_process';
import { chmodSync, chownSync, cpSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { executableOf, unpackedFolder } from '../../scripts/package/locations';
import { IS_ROOT_USER } from '../../scripts/setup/commands.js';

const NOBODY = 65534;

/** An ordinary user with an empty home. */
export interface Player {
  home: string;
  /** A folder that does not exist yet, with an awkward name, to unpack the app into. */
  programs: string;
  /** Starts a program as this user. */
  as: SpawnOptions;
}

export function chmodAll(mode: string, folder: string) {
  if (process.platform !== 'win32') execFileSync('chmod', ['-R', mode, folder]);
}

/** Gives the executable, in a place that the player can reach. */
export function copyUnpackedApp(player: Player) {
  // cpSync cannot be trusted with a path outside ASCII on every Node that is supported.
  const copy = join(player.programs, '..', 'copy');
  cpSync(unpackedFolder(), copy, { recursive: true, verbatimSymlinks: true });
  renameSync(copy, player.programs);
  return executableOf(player.programs);
}

export const test = base.extend<{ player: Player }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async player({}, use) {
    const place = mkdtempSync(join(tmpdir(), 'harvest-packaged-'));
    const home = join(place, 'Домашняя папка');
    chmodSync(place, 0o755);
    mkdirSync(home);
    if (IS_ROOT_USER) chownSync(home, NOBODY, NOBODY);
    const ownHome = {
      HOME: home,
      XDG_CONFIG_HOME: undefined,
      XDG_CACHE_HOME: undefined,
      XDG_DATA_HOME: undefined,
      // Only there can a test see the window's class.
      XDG_SESSION_TYPE: 'x11',
    };
    await use({
      home,
      programs: join(place, 'Мои игры и my games'),
      as: {
        cwd: home,
        env: { ...process.env, ...(process.platform === 'linux' && ownHome) },
        ...(IS_ROOT_USER && { uid: NOBODY, gid: NOBODY }),
      },
    });
    chmodAll('u+w', place);
    rmSync(place, { recursive: true, force: true, maxRetries: 5 });
  },
});
