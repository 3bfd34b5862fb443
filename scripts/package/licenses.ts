import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Plugin } from 'vite';

const FILE_NAME = 'licenses.txt';
/** electron-builder moves this copy out of the archive, to where it can be read without the app. */
const LOOSE_COPY = 'THIRD-PARTY-LICENSES.txt';
const RULE = `\n\n${'-'.repeat(72)}\n\n`;
const PREFACE =
  'Harvest Arcade includes the software and fonts below. It runs on Electron, whose licence\n' +
  "and Chromium's are installed with it: LICENSE.electron.txt and LICENSES.chromium.html.";

interface Manifest {
  name: string;
  version: string;
  license?: string;
  dependencies?: Record<string, string>;
}

/** The folder of the installed package that holds a file, if one does. */
function packageFolderOf(file: string): string | undefined {
  return /^\0?(.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+)[\\/]/.exec(file)?.[1];
}

function manifestIn(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
}

function findDependency(name: string, from: string): string | undefined {
  const folder = join(from, 'node_modules', name);
  if (existsSync(folder)) return folder;
  return dirname(from) === from ? undefined : findDependency(name, dirname(from));
}

function noticeOf(folder: string): string {
  const { name, version, license } = manifestIn(folder);
  const file = readdirSync(folder).find((entry) => /^(licen[cs]e|copying)/i.test(entry));
  if (!file && !license) throw new Error(`${name} is bundled, but states no licence.`);
  const text = file ? readFileSync(join(folder, file), 'utf8').trim() : '';
  return `${name} ${version}${license ? ` (${license})` : ''}\n\n${text}`.trim();
}

/** The licence of every package that one of these files belongs to. */
export function noticesFor(files: Iterable<string>): string {
  const folders = new Set([...files].flatMap((file) => packageFolderOf(file) ?? []));
  // A package that comes ready-bundled, as Phaser does, hides its dependencies inside itself.
  for (const folder of folders) {
    for (const name of Object.keys(manifestIn(folder).dependencies ?? {})) {
      const dependency = findDependency(name, folder);
      if (dependency) folders.add(dependency);
    }
  }
  return `${[PREFACE, ...[...new Set([...folders].map(noticeOf))].sort()].join(RULE)}\n`;
}

/**
 * `gather` notes what a bundle takes from packages. `publish` does so too, in the renderer, which
 * is built last, and writes the one file that covers them all and the files in `reworked`.
 */
export function licensePlugins(reworked: Iterable<string>): { gather: Plugin; publish: Plugin } {
  const files = new Set(reworked);
  const plugin = (publishes: boolean): Plugin => ({
    name: 'licenses',
    generateBundle(_, bundle) {
      for (const output of Object.values(bundle)) {
        const sources =
          output.type === 'chunk'
            ? output.moduleIds
            : output.originalFileNames.map((name) => resolve(this.environment.config.root, name));
        for (const source of sources) files.add(source);
      }
      if (!publishes) return;
      const source = noticesFor(files);
      for (const fileName of [FILE_NAME, LOOSE_COPY])
        this.emitFile({ type: 'asset', fileName, source });
    },
    configureServer({ middlewares }) {
      middlewares.use(`/${FILE_NAME}`, (_, response) => response.end('A build writes this list.'));
    },
  });
  return { gather: plugin(false), publish: plugin(true) };
}
