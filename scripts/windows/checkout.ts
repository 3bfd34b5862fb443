import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { OUTPUT_TO_STDERR, ROOT, run, say } from '../setup/commands.js';
import { arePackagesCurrent, installedPackages } from '../setup/packages.js';

const SOURCE_FOLDERS = ['assets', 'core', 'main', 'preload', 'renderer', 'scripts', 'test'];

/** Brings a copy of the project up to date. Its packages hold Windows' binaries. */
export async function copyForWindows(copy: string): Promise<void> {
  mkdirSync(copy, { recursive: true });
  const looseFiles = readdirSync(ROOT).filter((name) => statSync(join(ROOT, name)).isFile());
  for (const name of [...SOURCE_FOLDERS, ...looseFiles]) {
    rmSync(join(copy, name), { recursive: true, force: true });
    cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  }
  const { packages } = JSON.parse(readFileSync(join(copy, 'package-lock.json'), 'utf8'));
  if (arePackagesCurrent(packages, installedPackages(copy))) return;
  say("Installing Windows' packages…");
  const quietly = ['--no-audit', '--no-fund', '--loglevel=error'];
  const args = ['ci', '--include=dev', '--os=win32', '--cpu=x64', '--ignore-scripts', ...quietly];
  await run('npm', args, { cwd: copy, stdio: OUTPUT_TO_STDERR });
}
