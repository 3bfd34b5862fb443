import { execFileSync } from 'node:child_process';
import { chmodSync, chownSync, cpSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { executableOf, releasedFiles, unpackedFolder } from '../../scripts/package/locations';
import { IS_ROOT_USER } from '../../scripts/setup/commands.js';

const NOBODY = 65534;

/** Each way in which the app reaches a player. `unpack` gives the program to start. */
export const FORMS = {
  folder: {
    source: unpackedFolder(),
    unpack(source, folder) {
      // cpSync cannot be trusted with a path outside ASCII on every Node that is supported.
      const copy = join(folder, '..', 'copy');
      cpSync(source, copy, { recursive: true, verbatimSymlinks: true });
      renameSync(copy, folder);
      return executableOf(folder);
    },
  },
  '.tar.gz': {
    source: releasedFiles('.tar.gz')[0],
    unpack(source, folder) {
      mkdirSync(folder);
      execFileSync('tar', ['-xzf', source, '-C', folder, '--strip-components=1']);
      return executableOf(folder);
    },
  },
  AppImage: {
    source: releasedFiles('.AppImage')[0] ?? releasedFiles('.squashfs')[0],
    unpack(source, folder) {
      const isWhole = source.endsWith('.AppImage');
      const offset = isWhole ? execFileSync(source, ['--appimage-offset']).toString().trim() : '0';
      execFileSync('unsquashfs', ['-quiet', '-offset', offset, '-dest', folder, source]);
      return join(folder, 'AppRun');
    },
  },
};

/**
 * Unpacks the app outside the checkout, into a read-only folder with an awkward name, and gives
 * what it takes to run it as an ordinary user with an empty home.
 */
export function install(form) {
  const place = mkdtempSync(join(tmpdir(), 'harvest-packaged-'));
  const folder = join(place, 'Мои игры и my games');
  const home = join(place, 'Домашняя папка');
  const chmodAll = (mode) =>
    process.platform === 'win32' || execFileSync('chmod', ['-R', mode, folder]);

  const executable = form.unpack(form.source, folder);
  chmodAll('a-w');
  chmodSync(place, 0o755);
  mkdirSync(home);
  if (IS_ROOT_USER) chownSync(home, NOBODY, NOBODY);

  const ownHome = { HOME: home, XDG_CONFIG_HOME: undefined, XDG_CACHE_HOME: undefined };
  return {
    folder,
    executable,
    home,
    asUser: {
      cwd: home,
      env: { ...process.env, ...(process.platform === 'linux' && ownHome) },
      ...(IS_ROOT_USER && { uid: NOBODY, gid: NOBODY }),
    },
    remove() {
      chmodAll('u+w');
      rmSync(place, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
