import { expect, it } from 'vitest';
import { planSteps } from '../../../scripts/package/plan';

const built = (machine) =>
  planSteps({ officialRuntime: true, has: () => true, ...machine })
    .filter((step) => !step.skipped)
    .map((step) => step.extension);

it.each([
  ['win32', ['.exe']],
  ['darwin', ['.dmg']],
  ['linux', ['.AppImage', '.deb', '.tar.gz']],
])('builds the installers of %s with the official Electron', (platform, extensions) => {
  expect(built({ platform })).toEqual(extensions);
});

it("builds only Linux's installers from another runtime", () => {
  expect(built({ platform: 'linux', officialRuntime: false })).toEqual([
    '.AppImage',
    '.deb',
    '.tar.gz',
  ]);
  expect(built({ platform: 'win32', officialRuntime: false })).toEqual([]);
});

it('names each thing that it skips, and why', () => {
  const steps = planSteps({ platform: 'linux', officialRuntime: false, has: () => false });
  expect(steps.map((step) => step.skipped)).toEqual([
    'is built on Windows',
    'is built on macOS',
    'needs apt-get and mksquashfs and desktop-file-validate on the PATH',
    'needs dpkg-deb on the PATH',
    'needs 7zz on the PATH',
  ]);
});
