import {
  findOnPath,
  IS_ROOT_USER,
  OUTPUT_TO_STDERR,
  outputOf,
  run,
  say,
  SetupError,
} from './commands.js';

/** @typedef {keyof typeof INSTALL_COMMANDS} Manager */
const INSTALL_COMMANDS = {
  'apt-get': 'sudo apt-get update && sudo apt-get install -y',
  dnf: 'sudo dnf install -y',
  pacman: 'sudo pacman -S --needed',
};

/** @typedef {keyof typeof PACKAGES} Need */
const PACKAGES = {
  GTK: { 'apt-get': 'libgtk-3-0', dnf: 'gtk3', pacman: 'gtk3' },
  NSS: { 'apt-get': 'libnss3', dnf: 'nss', pacman: 'nss' },
  ALSA: { 'apt-get': 'libasound2', dnf: 'alsa-lib', pacman: 'alsa-lib' },
  GBM: { 'apt-get': 'libgbm1', dnf: 'mesa-libgbm', pacman: 'mesa' },
  Xvfb: { 'apt-get': 'xvfb', dnf: 'xorg-x11-server-Xvfb', pacman: 'xorg-server-xvfb' },
  '7zz': { 'apt-get': '7zip', dnf: '7zip', pacman: '7zip' },
  mksquashfs: { 'apt-get': 'squashfs-tools', dnf: 'squashfs-tools', pacman: 'squashfs-tools' },
  'desktop-file-validate': {
    'apt-get': 'desktop-file-utils',
    dnf: 'desktop-file-utils',
    pacman: 'desktop-file-utils',
  },
  'gtk-launch': { 'apt-get': 'libgtk-3-bin', dnf: 'gtk3', pacman: 'gtk3' },
  appstreamcli: { 'apt-get': 'appstream', dnf: 'appstream', pacman: 'appstream' },
  xwininfo: { 'apt-get': 'x11-utils', dnf: 'xwininfo', pacman: 'xorg-xwininfo' },
  Wine: { 'apt-get': 'wine', dnf: 'wine', pacman: 'wine' },
  MinGW: {
    'apt-get': 'binutils-mingw-w64-x86-64',
    dnf: 'mingw64-binutils',
    pacman: 'mingw-w64-binutils',
  },
};

/**
 * GTK depends on every library of Electron's but these three families, so it brings the rest.
 * @param {string} lddOutput
 * @returns {Need[]}
 */
export function needsFromLdd(lddOutput) {
  const needs = [...lddOutput.matchAll(/(\S+) => not found/g)].map(([, library = '']) => {
    if (/^lib(nss|nspr|smime)/.test(library)) return 'NSS';
    if (/^lib(gbm|drm)/.test(library)) return 'GBM';
    return library.startsWith('libasound') ? 'ALSA' : 'GTK';
  });
  return [...new Set(needs)];
}

/**
 * What to tell a user for whom set-up cannot install the packages.
 * @param {readonly Need[]} needs
 * @param {Manager | undefined} manager
 * @param {(name: string) => boolean} aptKnows
 */
export function installAdvice(needs, manager, aptKnows) {
  const missing = `This system lacks ${needs.join(', ')}.`;
  if (!manager) return `${missing} Install that with its package manager, then try again.`;
  const names = packageNames(needs, manager, aptKnows).join(' ');
  return `${missing} Run this, then try again:\n\n  ${INSTALL_COMMANDS[manager]} ${names}\n`;
}

/** @param {readonly Need[]} needs */
export async function ensureLinuxPackages(needs) {
  if (needs.length === 0) return;
  const manager = /** @type {Manager[]} */ (Object.keys(INSTALL_COMMANDS)).find(findOnPath);
  const aptKnows = (/** @type {string} */ name) => outputOf('apt-cache', ['show', name]) !== '';
  if (manager !== 'apt-get' || !IS_ROOT_USER) {
    throw new SetupError(installAdvice(needs, manager, aptKnows));
  }
  say(`Installing ${needs.join(', ')} with apt…`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const options = { env, stdio: OUTPUT_TO_STDERR };
  // One unreachable source fails the update, yet the others may have what is needed.
  await run('apt-get', ['update', '-qq'], options).catch(() => undefined);
  const names = packageNames(needs, manager, aptKnows);
  await run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...names], options);
}

/**
 * Ubuntu 24.04 and Debian 13 added `t64` to some libraries' names.
 * @param {readonly Need[]} needs
 * @param {Manager} manager
 * @param {(name: string) => boolean} aptKnows
 */
function packageNames(needs, manager, aptKnows) {
  return needs
    .map((need) => PACKAGES[need][manager])
    .map((name) => (manager === 'apt-get' && aptKnows(`${name}t64`) ? `${name}t64` : name));
}
