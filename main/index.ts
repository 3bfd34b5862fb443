import { app, Menu } from 'electron';
import { createRequire, enableCompileCache } from 'node:module';
import { join, resolve } from 'node:path';
import { declareAppProtocol, serveApp } from './app-protocol';
import { parseFlags, USAGE, type Flags } from './flags';
import { flagsIn, takeLock } from './folder-lock';
import { LaunchState } from './launch-state';
import { run } from './run';
import { makeFolder } from './storage/disk';
import { createLog } from './storage/log';
import { SettingsFile, type OpenStore } from './storage/settings-file';

const MISTAKE = 2;

/** electron-store is most of this process's code and only a change of settings needs it, so it loads then. */
const openStore: OpenStore = (options) => {
  const loaded = createRequire(import.meta.url)('./open-store.cjs') as { openStore: OpenStore };
  return loaded.openStore(options);
};

function exit(text: string, status: number): void {
  (status === 0 ? process.stdout : process.stderr).write(`${text}\n`, () => app.exit(status));
}

/** Keeps the features that the command line names, which a second switch would replace. */
function addFeature(list: 'enable-features' | 'disable-features', feature: string): void {
  const given = app.commandLine.getSwitchValue(list);
  app.commandLine.appendSwitch(list, given ? `${given},${feature}` : feature);
}

function start(flags: Flags): void {
  if (flags.dataDir !== undefined) {
    try {
      makeFolder(flags.dataDir);
    } catch (error) {
      return exit(`--data-dir cannot be used: ${(error as Error).message}`, MISTAKE);
    }
    app.setPath('userData', resolve(flags.dataDir));
  }
  const folder = app.getPath('userData');
  // Chromium's caches stay out of the way of the player's own files.
  app.setPath('sessionData', join(folder, 'cache'));
  if (!takeLock(folder, flags)) return app.exit(0);

  enableCompileCache(join(folder, 'cache', 'main'));
  const log = createLog(folder);
  process.on('uncaughtException', (error) => log('Unexpected error', error));
  process.on('unhandledRejection', (error) => log('Unexpected error', error));
  const launching = {
    folder,
    log,
    settings: new SettingsFile(folder, openStore),
    state: new LaunchState(),
  };

  if (process.platform === 'win32') app.setAppUserModelId('app.harvest-arcade');
  if (process.platform === 'linux') {
    // The window's class comes from the name, and must be the desktop entry's for a dock to show
    // one icon. The default data folder comes from the name too, so it is pinned first.
    app.setPath('userData', folder);
    app.setName('harvest-arcade');
    // Otherwise the first sound stalls the page while Chromium starts a process for audio. On other
    // systems that process stays, so that a driver's crash cannot take the app with it.
    addFeature('disable-features', 'AudioServiceOutOfProcess');
    app.commandLine.appendSwitch('enable-speech-dispatcher');
  }
  // The app uses no network, so a process for it would only cost time and memory.
  addFeature('enable-features', 'NetworkServiceInProcess2');
  // On a computer with much memory, V8 would let the pictures of past screens pile up uncollected.
  app.commandLine.appendSwitch('js-flags', '--optimize-for-size');
  // Each thread would otherwise keep large freed blocks for itself.
  addFeature('disable-features', 'PartitionAllocLargeThreadCacheSize');
  // Otherwise Electron builds a menu of its own, only for ours to replace it.
  Menu.setApplicationMenu(null);
  declareAppProtocol();
  const running = app.whenReady().then(() => {
    serveApp(join(import.meta.dirname, '../renderer'));
    return run(launching, flags);
  });
  running.then(
    (started) => typeof started === 'string' && exit(started, MISTAKE),
    (error: unknown) => {
      log('The app could not start', error);
      exit(`Harvest Arcade could not start: ${String(error)}`, 1);
    },
  );
  const relaunch = (later: Flags): void =>
    void running.then((started) => (typeof started === 'string' ? undefined : started(later)));
  app.on('second-instance', (_event, _arguments, _folder, message) => relaunch(flagsIn(message)));
  // macOS opens a file in this way, also when that launches the app.
  app.on('open-file', (event, file) => {
    event.preventDefault();
    relaunch({ file });
  });
  app.on('window-all-closed', () => app.quit());
}

const command = parseFlags(process.argv.slice(1));
if (command.kind === 'run') start(command.flags);
else if (command.kind === 'help') exit(USAGE, 0);
else if (command.kind === 'version') exit(app.getVersion(), 0);
else exit(`${command.message}\n\n${USAGE}`, MISTAKE);
