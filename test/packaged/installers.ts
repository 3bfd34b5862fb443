import { execFileSync, spawn } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { startApp } from '../../scripts/package/drive';
import { executableOf } from '../../scripts/package/locations';
import { IS_ROOT_USER } from '../../scripts/setup/commands.js';
import type { Player } from './player';
import type { Start } from './playing';
import { released } from './released';

/** What a parent does with one installer, and where that leaves things. */
export interface Installer {
  name: string;
  /** These exist while the app is installed, and only then. */
  paths: string[];
  install(): void;
  remove(): void;
  starter(player: Player): Start;
  dataFolder(player: Player): string;
}

const DATA = 'Harvest Arcade';
const DESKTOP_ENTRY = '/usr/share/applications/harvest-arcade.desktop';
export const DEBIAN_FOLDER = '/opt/harvest-arcade';

export function asRoot(program: string, ...args: string[]) {
  if (IS_ROOT_USER) execFileSync(program, args);
  else execFileSync('sudo', [program, ...args]);
}

const apt = (...args: string[]) =>
  asRoot('env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-yqq', ...args);

export const debian: Installer = {
  name: '.deb',
  paths: [DEBIAN_FOLDER, DESKTOP_ENTRY, '/usr/bin/harvest-arcade'],
  install: () => apt('install', '--reinstall', '--no-install-recommends', released('.deb')),
  remove: () => apt('purge', 'harvest-arcade'),
  // A launcher passes on no flags, so they go into the user's copy of the entry, as a menu editor's do.
  starter: (player) => (flags) => {
    const own = join(player.home, 'share');
    const entry = readFileSync(DESKTOP_ENTRY, 'utf8').replace('%U', flags.join(' '));
    mkdirSync(join(own, 'applications'), { recursive: true });
    writeFileSync(join(own, 'applications', 'harvest-arcade.desktop'), entry);
    return spawn('gtk-launch', ['harvest-arcade'], {
      ...player.as,
      env: { ...player.as.env, XDG_DATA_HOME: own },
      stdio: ['ignore', 'ignore', 'pipe'],
    });
  },
  dataFolder: ({ home }) => join(home, '.config', DATA),
};

function windows(): Installer {
  const { LOCALAPPDATA, APPDATA } = process.env;
  const folder = join(LOCALAPPDATA, 'Programs', 'harvest-arcade');
  const startMenu = join(APPDATA, 'Microsoft', 'Windows', 'Start Menu', 'Programs');
  return {
    name: '.exe',
    paths: [executableOf(folder), join(startMenu, 'Harvest Arcade.lnk')],
    install: () => execFileSync(released('.exe'), ['/S']),
    remove() {
      const uninstaller = readdirSync(folder).find((name) => name.startsWith('Uninstall'));
      execFileSync(join(folder, uninstaller), ['/S']);
    },
    starter: (player) => (flags) => startApp(executableOf(folder), flags, player.as),
    dataFolder: () => join(APPDATA, DATA),
  };
}

function mac(arch: string): Installer {
  const bundle = '/Applications/Harvest Arcade.app';
  const remove = () => rmSync(bundle, { recursive: true, force: true });
  return {
    name: `${arch}.dmg`,
    paths: [bundle],
    install() {
      const volume = mkdtempSync(join(tmpdir(), 'harvest-dmg-'));
      const image = released(`${arch}.dmg`);
      execFileSync('hdiutil', ['attach', '-nobrowse', '-readonly', '-mountpoint', volume, image]);
      try {
        remove();
        execFileSync('ditto', [join(volume, 'Harvest Arcade.app'), bundle]);
      } finally {
        execFileSync('hdiutil', ['detach', '-force', volume]);
      }
    },
    remove,
    starter: (player) => (flags) => startApp(executableOf('/Applications'), flags, player.as),
    dataFolder: () => join(homedir(), 'Library', 'Application Support', DATA),
  };
}

export function installersOfThisSystem(): Installer[] {
  if (process.platform === 'win32') return [windows()];
  // Apple silicon runs the Intel app too, through Rosetta.
  if (process.platform === 'darwin') return [...new Set([process.arch, 'x64'])].map(mac);
  return [debian];
}

export const pathsPresent = ({ paths }: Installer) => paths.filter((path) => existsSync(path));
