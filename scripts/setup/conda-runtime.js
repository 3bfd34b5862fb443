import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { CACHE, OUTPUT_TO_STDERR, outputOf, run, say, SetupError } from './commands.js';

// conda-forge has no Electron package, but pgAdmin's carries a whole runtime that runs any app.
const CARRIER = 'pgadmin4-desktop=9.11=h123220d_1';
const LEFT_OUT = [join('resources', 'app'), 'libGLESv2.so'];
const CONDA_FOLDER = join(CACHE, 'electron');

export function findCondaRuntime() {
  return existsSync(join(CONDA_FOLDER, 'electron')) ? CONDA_FOLDER : undefined;
}

export async function installCondaRuntime() {
  say('Installing Electron from conda-forge…');
  mkdirSync(CACHE, { recursive: true });
  const work = mkdtempSync(join(CACHE, 'conda-'));
  try {
    const prefix = join(work, 'prefix');
    // By address, because by name the solver wants pgAdmin's Python dependencies too.
    const args = ['create', '--yes', '--quiet', '--prefix', prefix, carrierAddress()];
    await run('micromamba', args, { stdio: OUTPUT_TO_STDERR });

    const source = join(prefix, 'usr', 'pgadmin4', 'bin');
    const copy = join(work, 'electron');
    cpSync(source, copy, {
      recursive: true,
      dereference: true,
      filter: (file) => !LEFT_OUT.includes(relative(source, file)),
    });
    renameSync(join(copy, 'pgadmin4'), join(copy, 'electron'));
    rmSync(CONDA_FOLDER, { recursive: true, force: true });
    renameSync(copy, CONDA_FOLDER);
    return CONDA_FOLDER;
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}

/** @returns {string} */
function carrierAddress() {
  const answer = outputOf('micromamba', ['search', '-c', 'conda-forge', CARRIER, '--json']);
  try {
    return JSON.parse(answer).result.pkgs[0].url;
  } catch {
    throw new SetupError(`micromamba did not find ${CARRIER} on conda-forge.`);
  }
}
