import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { OUTPUT_TO_STDERR, ROOT, run, say } from './commands.js';

const ELECTRON_PACKAGE = join(ROOT, 'node_modules', 'electron');
const OFFICIAL_FOLDER = join(ELECTRON_PACKAGE, 'dist');
const SILENCE_LIMIT_MS = 10_000;

/** @param {string} name */
const readJson = (name) => JSON.parse(readFileSync(join(ELECTRON_PACKAGE, name), 'utf8'));

/** Electron's installer writes `path.txt` once the whole archive is unpacked. */
export function findOfficialRuntime() {
  const complete = existsSync(join(ELECTRON_PACKAGE, 'path.txt')) && existsSync(OFFICIAL_FOLDER);
  return complete ? OFFICIAL_FOLDER : undefined;
}

export async function installOfficialRuntime() {
  say(`Downloading Electron ${readJson('package.json').version}…`);
  await downloadToCache(process.env.electron_config_cache, SILENCE_LIMIT_MS);
  await run(process.execPath, [join(ELECTRON_PACKAGE, 'install.js')], { stdio: OUTPUT_TO_STDERR });
  return OFFICIAL_FOLDER;
}

/**
 * Electron's installer would wait minutes on a silent server. This fills its cache first, and
 * gives up when no byte comes for a while, however long a slow download takes in all.
 * @param {string | undefined} cacheRoot
 * @param {number} silenceLimitMs
 */
export async function downloadToCache(cacheRoot, silenceLimitMs) {
  const { downloadArtifact } = await import('@electron/get');
  const abort = new AbortController();
  const silence = setTimeout(
    () => abort.abort(new Error(`the server sent nothing for ${silenceLimitMs / 1000} s`)),
    silenceLimitMs,
  );
  try {
    await downloadArtifact({
      artifactName: 'electron',
      version: readJson('package.json').version,
      checksums: readJson('checksums.json'),
      cacheRoot,
      downloadOptions: { signal: abort.signal, getProgressCallback: () => silence.refresh() },
    });
  } finally {
    clearTimeout(silence);
  }
}
