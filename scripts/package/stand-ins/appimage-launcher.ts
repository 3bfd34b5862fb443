import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE, OUTPUT_TO_STDERR, outputOf, run, say } from '../../setup/commands.js';

// Debian has no package of the launcher, but libappimage's sources hold a sample that starts with it.
const ARCHIVE = 'libappimage_1.0.4-5.orig.tar.gz';
const SAMPLE = 'libappimage-1.0.4-5/tests/data/Echo-no-integrate-x86_64.AppImage';
const LAUNCHER_BYTES = 188_392;
const LAUNCHER_SHA256 = 'dd75a7b9d27d372773e7d3c7a2ff761718ee4d5dd28f3ae0a9993c1cf5dbaa84';
const FOLDER = join(CACHE, 'libappimage');

/** The program at the start of every AppImage, which mounts or unpacks the rest. */
export async function appImageLauncher(): Promise<Buffer> {
  if (!existsSync(join(FOLDER, SAMPLE))) await fetchSample();
  const launcher = readFileSync(join(FOLDER, SAMPLE)).subarray(0, LAUNCHER_BYTES);
  if (createHash('sha256').update(launcher).digest('hex') !== LAUNCHER_SHA256) {
    throw new Error(`The AppImage launcher is not the expected one. Delete ${FOLDER}.`);
  }
  return launcher;
}

/** Uses the system's Debian mirror, with lists of its own so that apt's set-up stays as it is. */
async function fetchSample(): Promise<void> {
  const query = ['indextargets', '--no-release-info', '--format', '$(REPO_URI)'];
  const [mirror] = outputOf('apt-get', [...query, 'Release: bookworm']).split('\n');
  if (!mirror) throw new Error("The AppImage launcher comes from Debian 12's archive.");
  say('Fetching the AppImage launcher…');
  mkdirSync(join(FOLDER, 'lists', 'partial'), { recursive: true });
  writeFileSync(join(FOLDER, 'sources.list'), `deb-src ${mirror} bookworm main\n`);
  const apt = [
    '-qq',
    `-oDir::Etc::SourceList=${join(FOLDER, 'sources.list')}`,
    '-oDir::Etc::SourceParts=-',
    `-oDir::State::Lists=${join(FOLDER, 'lists')}`,
    `-oDir::Cache=${FOLDER}`,
  ];
  const options = { cwd: FOLDER, stdio: OUTPUT_TO_STDERR };
  await run('apt-get', [...apt, 'update'], options);
  await run('apt-get', [...apt, 'source', '--download-only', '--tar-only', 'libappimage'], options);
  execFileSync('tar', ['-xzf', ARCHIVE, SAMPLE], options);
}
