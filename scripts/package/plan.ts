/** One thing that `npm run package` makes, or the reason why it cannot. */
export interface Step {
  name: string;
  /** electron-builder's name for it. */
  target: string;
  /** How the files that it leaves in release/ end. */
  extension: string;
  skipped?: string;
}

export interface Machine {
  platform: NodeJS.Platform;
  /** A machine without the official Electron cannot download electron-builder's tools either. */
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

/** An AppImage without its launcher. It cannot be run, so it must not be named like one. */
export const PAYLOAD: Step = {
  name: 'AppImage payload, for tests only',
  target: 'AppImage',
  extension: '.squashfs',
};

export const EXTENSIONS = [...INSTALLERS, PAYLOAD].map(({ extension }) => extension);

export function planSteps({ platform, officialRuntime, has }: Machine): Step[] {
  const lacking = (...programs: string[]): string | undefined => {
    const missing = programs.filter((program) => !has(program));
    return missing.length > 0 ? `needs ${missing.join(' and ')} on the PATH` : undefined;
  };
  const steps = INSTALLERS.map(({ platform: builtOn, ...step }): Step => {
    if (builtOn !== platform) return { ...step, skipped: `is built on ${SYSTEMS[builtOn]}` };
    if (officialRuntime) return step;
    if (step.target === 'tar.gz') return { ...step, skipped: lacking('7zz') };
    return { ...step, skipped: 'needs the official Electron and tools that are downloaded' };
  });
  if (platform === 'linux' && !officialRuntime) {
    steps.push({ ...PAYLOAD, skipped: lacking('mksquashfs', 'desktop-file-validate') });
  }
  return steps;
}
