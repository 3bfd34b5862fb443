import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE, findOnPath, OUTPUT_TO_STDERR, run, say, SetupError } from '../setup/commands.js';
import { ensureLinuxPackages } from '../setup/linux-packages.js';

export const WINDOWS_CACHE = join(CACHE, 'windows');

const NODE = 'nodejs=22.22.2';
const LINKER = 'x86_64-w64-mingw32-ld';
const PREFIX = join(WINDOWS_CACHE, 'prefix');

/** Keeps Wine away from the user's own home, menus and Windows programs. */
export const WINE_ENV = {
  ...process.env,
  HOME: WINDOWS_CACHE,
  WINEPREFIX: PREFIX,
  WINEDLLOVERRIDES: 'mscoree=;mshtml=;winemenubuilder.exe=d',
  WINEDEBUG: '-all',
  NO_COLOR: '1',
  // Wine spells file names in the locale's encoding.
  LC_ALL: 'C.UTF-8',
  DISPLAY: '',
  WAYLAND_DISPLAY: '',
};

/** Installs Windows' Node from conda-forge, and gives its path. */
export async function ensureWindowsNode(): Promise<string> {
  const folder = join(WINDOWS_CACHE, 'node');
  const node = join(folder, 'node.exe');
  if (existsSync(node)) return node;
  if (!findOnPath('micromamba')) throw new SetupError("Install micromamba to fetch Windows' Node.");
  say("Installing Windows' Node…");
  const where = ['--prefix', folder, '--platform', 'win-64', '-c', 'conda-forge'];
  await run('micromamba', ['create', '--yes', '--quiet', ...where, NODE], {
    stdio: OUTPUT_TO_STDERR,
  });
  return node;
}

/** Installs Wine, and makes a Windows 10 in which Vitest can start. */
export async function ensureWine(): Promise<void> {
  await ensureLinuxPackages(findOnPath('wine') && findOnPath(LINKER) ? [] : ['Wine', 'MinGW']);
  const definition = join(PREFIX, 'bcryptprimitives.def');
  const library = join(PREFIX, 'drive_c', 'windows', 'system32', 'bcryptprimitives.dll');
  if (existsSync(library)) return;
  say('Setting up Wine…');
  mkdirSync(PREFIX, { recursive: true });
  await run('wine', ['wineboot', '-i'], { env: WINE_ENV, stdio: 'ignore' });
  await run('wine', ['winecfg', '-v', 'win10'], { env: WINE_ENV, stdio: 'ignore' });
  if (existsSync(library)) return;
  // Vitest's bundler takes its random numbers from this library, which Wine 8 lacks.
  writeFileSync(definition, 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n');
  await run(LINKER, ['--shared', '--entry=0', '-o', library, definition]);
}
