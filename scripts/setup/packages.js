import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { OUTPUT_TO_STDERR, ROOT, run, say, SetupError } from './commands.js';
import { oneAtATime } from './lock.js';

/** @typedef {Record<string, { version?: string, optional?: boolean }>} LockedPackages */

/** @param {string} version such as `20.19.0` */
export function isSupportedNode(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  // Vite and Electron need `require` of ES modules, which 21 and the first releases of 22 lack.
  return (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;
}

/**
 * Optional packages are binaries for one system each, so most of them are rightly absent.
 * @param {LockedPackages} wanted
 * @param {LockedPackages} installed
 */
export function arePackagesCurrent(wanted, installed) {
  return Object.entries(wanted).every(([path, { version, optional }]) => {
    const present = installed[path];
    return path === '' || (present ? present.version === version : optional);
  });
}

export async function ensurePackages() {
  if (!isSupportedNode(process.versions.node)) {
    throw new SetupError(
      `This is Node ${process.versions.node}. Install Node 20.19 or a later 20, or 22.12 or later.`,
    );
  }
  const wanted = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8')).packages;
  const areCurrent = () => arePackagesCurrent(wanted, installedPackages(ROOT));
  if (!areCurrent()) await oneAtATime(async () => areCurrent() || (await install()));
}

async function install() {
  say('Installing packages…');
  const args = ['ci', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error'];
  const npm = process.env.npm_execpath;
  const stdio = OUTPUT_TO_STDERR;
  if (npm?.endsWith('npm-cli.js')) await run(process.execPath, [npm, ...args], { stdio });
  else await run(`npm ${args.join(' ')}`, [], { stdio, shell: true });
}

/**
 * npm writes this record last, so an interrupted install has none.
 * @param {string} root
 * @returns {LockedPackages}
 */
export function installedPackages(root) {
  try {
    return JSON.parse(readFileSync(join(root, 'node_modules/.package-lock.json'), 'utf8')).packages;
  } catch {
    return {};
  }
}
