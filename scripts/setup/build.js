import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE, ROOT, runPackage } from './commands.js';

const SOURCES = [
  ...['assets', 'core', 'main', 'preload', 'renderer', 'scripts/package'],
  ...['electron.vite.config.ts', 'package.json', 'package-lock.json', 'tsconfig.base.json'],
];
const RECORD = join(CACHE, 'last-build');

/**
 * Changes when a file under one of the paths is added, removed, renamed or written.
 * @param {string} root
 * @param {readonly string[]} paths
 */
export function fingerprint(root, paths) {
  const hash = createHash('sha256');
  const visit = (/** @type {string} */ path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) for (const name of readdirSync(path).sort()) visit(join(path, name));
    else hash.update(`${path} ${stats?.size} ${stats?.mtimeMs}\n`);
  };
  for (const path of paths) visit(join(root, path));
  return hash.digest('hex');
}

/** A needless build would also empty out/ under an app that is already running. */
export async function ensureBuild() {
  const sources = fingerprint(ROOT, SOURCES);
  // out/ counts too, because `npm run dev` writes its own bundles there.
  const state = () => `${sources} ${fingerprint(ROOT, ['out'])}`;
  if (existsSync(RECORD) && readFileSync(RECORD, 'utf8') === state()) return;
  await runPackage('electron-vite', ['build', '--logLevel', 'warn']);
  writeFileSync(RECORD, state());
}
