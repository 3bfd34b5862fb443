// The forms that run without being installed.
import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { startApp } from '../../scripts/package/drive';
import { executableOf } from '../../scripts/package/locations';
import { chmodAll, copyUnpackedApp, type Player, test } from './player';
import { playEveryGame } from './playing';
import { canBuild, released } from './released';

function playFrom(executable: string, { home, programs, as }: Player) {
  const data = join(home, 'Счёт игр');
  chmodAll('a-w', programs);
  const start = (more) => startApp(executable, [`--data-dir=${data}`, ...more], as);
  return playEveryGame(start, data);
}

test('the unpacked app plays every game from a read-only folder', async ({ player }) => {
  await playFrom(copyUnpackedApp(player), player);
});

test('the .tar.gz plays every game from a read-only folder', async ({ player }) => {
  test.skip(!canBuild('.tar.gz'), 'This machine cannot build it.');
  mkdirSync(player.programs);
  execFileSync('tar', ['-xzf', released('.tar.gz'), '-C', player.programs, '--strip-components=1']);
  await playFrom(executableOf(player.programs), player);
});

test('the .AppImage plays every game through its launcher', async ({ player }) => {
  test.skip(!canBuild('.AppImage'), 'This machine cannot build it.');
  const image = join(player.programs, 'Harvest Arcade.AppImage');
  mkdirSync(player.programs);
  copyFileSync(released('.AppImage'), image);
  const canMount = spawnSync('test', ['-w', '/dev/fuse'], player.as).status === 0;
  if (!canMount) {
    // Otherwise the second launch, as it ends, deletes the files that the first one runs from.
    const unpacking = {
      APPIMAGE_EXTRACT_AND_RUN: '1',
      NO_CLEANUP: '1',
      TMPDIR: join(player.programs, '..', 'tmp'),
    };
    mkdirSync(unpacking.TMPDIR);
    chmodAll('a+w', unpacking.TMPDIR);
    Object.assign(player.as.env, unpacking);
  }
  await playFrom(image, player);
});
