import { findOnPath } from '../setup/commands.js';

/** Set when set-up chose something other than the official Electron. */
export const OTHER_RUNTIME = process.env.ELECTRON_OVERRIDE_DIST_PATH;

/** One thing that `npm run package` makes, or the reason why it cannot. */
export interface Step {
  name: string;
  /** electron-builder's name for it. */
  target: string;
  /** How the files that it leaves in release/ end. */
  extension: string;
  skipped?: string;
}

interface Machine {
  platform: NodeJS.Platform;
  officialRuntime: boolean;
  has: (program: string) => boolean;
}

const INSTALLERS = [
  { name: 'Windows installer', target: 'nsis', extension: '.exe', platform: 'win32' },
  { name: 'macOS disk images', target: 'dmg', extension: '.dmg', platform: 'darwin' },
  { name: 'Linux AppImage', target: 'AppImage', extension: '.AppImage', platform: 'linux' },
  { name: 'Debian package', target: 'deb', extension: '.deb', platform: 'linux' },
  { name: 'Linux archive', target: 'tar.gz', extension: '.tar.gz', platform: 'linux' },
] as const;

const SYSTEMS = { win32: 'Windows', darwin: 'macOS', linux: 'Linux' };

/** What stand-ins/ needs for each target that it can build. */
const STAND_IN_PROGRAMS: Partial<Record<string, string[]>> = {
  AppImage: ['apt-get', 'mksquashfs', 'desktop-file-validate'],
  deb: ['dpkg-deb'],
  'tar.gz': ['7zz'],
};

const THIS_MACHINE: Machine = {
  platform: process.platform,
  officialRuntime: !OTHER_RUNTIME,
  has: (program) => findOnPath(program) !== undefined,
};

export function planSteps({ platform, officialRuntime, has } = THIS_MACHINE): Step[] {
  return INSTALLERS.map(({ platform: builtOn, ...step }): Step => {
    if (builtOn !== platform) return { ...step, skipped: `is built on ${SYSTEMS[builtOn]}` };
    if (officialRuntime) return step;
    const missing = STAND_IN_PROGRAMS[step.target]?.filter((program) => !has(program));
    if (!missing) return { ...step, skipped: 'needs the official Electron' };
    if (missing.length === 0) return step;
    return { ...step, skipped: `needs ${missing.join(' and ')} on the PATH` };
  });
}
