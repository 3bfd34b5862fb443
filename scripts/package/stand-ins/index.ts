// A machine that cannot download Electron cannot download electron-builder's tools either. This
// folder stands in for them with Debian's programs. No release goes through it.
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE, findOnPath, IS_ROOT_USER } from '../../setup/commands.js';
import { ensureLinuxPackages } from '../../setup/linux-packages.js';
import { appImageLauncher } from './appimage-launcher';

const INSTALLABLE = ['7zz', 'mksquashfs', 'desktop-file-validate'] as const;

/** Root gets the missing programs. For anyone else the plan skips what needs them. */
export async function installStandIns(): Promise<void> {
  if (!IS_ROOT_USER || !findOnPath('apt-get')) return;
  await ensureLinuxPackages(INSTALLABLE.filter((program) => !findOnPath(program)));
}

/** Points electron-builder at the stand-ins for one target. All compress fast, not well. */
export async function useStandIns(target: string): Promise<void> {
  if (target === 'AppImage') {
    process.env.APPIMAGE_TOOLS_PATH = await appImageTools();
  } else if (target === 'deb') {
    process.env.CUSTOM_FPM_PATH = join(import.meta.dirname, 'fpm.js');
  } else {
    process.env.ELECTRON_BUILDER_7ZIP_PATH = findOnPath('7zz');
    process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '1';
  }
}

async function appImageTools(): Promise<string> {
  const tools = join(CACHE, 'appimage-tools');
  rmSync(tools, { recursive: true, force: true });
  mkdirSync(join(tools, 'lib', 'x64'), { recursive: true });
  mkdirSync(join(tools, 'runtimes'));
  writeFileSync(join(tools, 'runtimes', 'runtime-x64'), await appImageLauncher());
  symlinkSync(findOnPath('desktop-file-validate') ?? '', join(tools, 'desktop-file-validate'));
  // The old launcher cannot read zstd.
  const squash = '#!/bin/bash\nexec mksquashfs "${@/#zstd/gzip}" -Xcompression-level 1\n';
  writeFileSync(join(tools, 'mksquashfs'), squash, { mode: 0o755 });
  return tools;
}
