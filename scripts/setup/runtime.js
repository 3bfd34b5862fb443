import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { findOnPath, say, SetupError, USER_FOLDER } from './commands.js';
import { findCondaRuntime, installCondaRuntime } from './conda-runtime.js';
import { findOfficialRuntime, installOfficialRuntime } from './official-runtime.js';

/**
 * @typedef {object} Source
 * @property {string} name as HARVEST_ELECTRON gives it
 * @property {() => string | undefined} find the runtime's folder, if it is already installed
 * @property {() => Promise<string>} install
 * @property {string} [obstacle] why it cannot be installed on this machine
 */

/**
 * The first runtime that is already there; failing that, the first that installs.
 * @param {readonly Source[]} sources best first
 * @param {string | undefined} selected the name of the only source to use
 * @returns {Promise<{ source: string, folder: string }>}
 */
export async function chooseRuntime(sources, selected) {
  const allowed = sources.filter(({ name }) => !selected || name === selected);
  if (allowed.length === 0) {
    const names = sources.map(({ name }) => name).join(' or ');
    throw new SetupError(`HARVEST_ELECTRON is "${selected}". It can be ${names}.`);
  }
  for (const { name, find } of allowed) {
    const folder = find();
    if (folder) return { source: name, folder };
  }
  for (const { name, install, obstacle } of allowed) {
    try {
      if (obstacle) throw new Error(obstacle);
      return { source: name, folder: await install() };
    } catch (error) {
      say(`No ${name} Electron: ${reasonOf(error)}`);
    }
  }
  throw new SetupError(
    'Electron could not be installed. Check the connection and try again, set ELECTRON_MIRROR ' +
      'to a mirror, or set ELECTRON_OVERRIDE_DIST_PATH to a folder with an unpacked Electron.',
  );
}

/** @param {string} folder @param {NodeJS.Platform} platform */
export function executableIn(folder, platform) {
  if (platform === 'darwin') return join(folder, 'Electron.app', 'Contents', 'MacOS', 'Electron');
  return join(folder, platform === 'win32' ? 'electron.exe' : 'electron');
}

/** Finds or installs Electron, and points every tool that this process starts at it. */
export async function ensureRuntime() {
  const folder = namedRuntime() ?? (await managedRuntime());
  const executable = executableIn(folder, process.platform);
  // Its absence tells the packager to fetch the official binary for each target.
  if (folder !== findOfficialRuntime()) process.env.ELECTRON_OVERRIDE_DIST_PATH = folder;
  process.env.ELECTRON_EXEC_PATH = executable;
  // Terminals inside Electron editors can leak this, and it would turn the app into plain Node.
  delete process.env.ELECTRON_RUN_AS_NODE;
  return executable;
}

function namedRuntime() {
  const named = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!named) return undefined;
  const folder = resolve(USER_FOLDER, named);
  const executable = executableIn(folder, process.platform);
  if (!existsSync(executable)) {
    throw new SetupError(`ELECTRON_OVERRIDE_DIST_PATH is set, but there is no ${executable}.`);
  }
  return folder;
}

async function managedRuntime() {
  const condaWorks =
    process.platform === 'linux' && process.arch === 'x64' && findOnPath('micromamba');
  const { source, folder } = await chooseRuntime(
    [
      { name: 'official', find: findOfficialRuntime, install: installOfficialRuntime },
      {
        name: 'conda-forge',
        find: findCondaRuntime,
        install: installCondaRuntime,
        obstacle: condaWorks ? undefined : 'it needs Linux x64 and micromamba',
      },
    ],
    process.env.HARVEST_ELECTRON,
  );
  if (source === 'conda-forge') {
    say('Using the Electron 41 runtime from conda-forge: no WebGL, and not for releases.');
  }
  return folder;
}

/**
 * `fetch` says only "fetch failed", and keeps the reason in `cause`.
 * @param {unknown} error
 * @returns {string}
 */
function reasonOf(error) {
  if (!(error instanceof Error)) return String(error);
  return (error.cause ? reasonOf(error.cause) : '') || error.message;
}
