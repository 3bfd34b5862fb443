import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE, findOnPath } from '../setup/commands.js';

/** Points electron-builder at this system's programs in place of those it would download. */
export function useSystemTools(): void {
  const sevenZip = findOnPath('7zz');
  if (sevenZip) process.env.ELECTRON_BUILDER_7ZIP_PATH = sevenZip;
  // These archives are for tests, where the minutes that the best compression takes are wasted.
  process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '1';

  const tools = join(CACHE, 'appimage-tools');
  rmSync(tools, { recursive: true, force: true });
  mkdirSync(join(tools, 'lib', process.arch), { recursive: true });
  mkdirSync(join(tools, 'runtimes'));
  // With an empty launcher in front of it, the result is the bare payload.
  writeFileSync(join(tools, 'runtimes', `runtime-${process.arch}`), '');
  for (const program of ['mksquashfs', 'desktop-file-validate']) {
    const path = findOnPath(program);
    if (path) symlinkSync(path, join(tools, program));
  }
  process.env.APPIMAGE_TOOLS_PATH = tools;
}
