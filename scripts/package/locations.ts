import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../setup/commands.js';

const RELEASE = join(ROOT, 'release');

/** Where electron-builder leaves the unpacked app for this system. */
export function unpackedFolder(output = RELEASE): string {
  const arch = process.arch === 'x64' ? '' : `-${process.arch}`;
  if (process.platform === 'darwin') return join(output, `mac${arch}`);
  return join(output, `${process.platform === 'win32' ? 'win' : 'linux'}${arch}-unpacked`);
}

const MAC_CONTENTS = join('Harvest Arcade.app', 'Contents');

export function executableOf(folder: string): string {
  if (process.platform === 'darwin') return join(folder, MAC_CONTENTS, 'MacOS', 'Harvest Arcade');
  return join(folder, process.platform === 'win32' ? 'harvest-arcade.exe' : 'harvest-arcade');
}

export function resourcesOf(folder: string): string {
  return process.platform === 'darwin'
    ? join(folder, MAC_CONTENTS, 'Resources')
    : join(folder, 'resources');
}

export function releasedFiles(extension: string): string[] {
  const names = existsSync(RELEASE) ? readdirSync(RELEASE) : [];
  return names.filter((name) => name.endsWith(extension)).map((name) => join(RELEASE, name));
}
