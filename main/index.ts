import { app, Menu } from 'electron';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { declareAppProtocol, serveApp } from './app-protocol';
import { parseFlags, USAGE, type Flags } from './flags';
import { takeLock } from './folder-lock';
import { createLaunchState } from './launch-state';
import { run } from './run';
import { createServices } from './services';
import { makeFolder } from './storage/disk';
import type { OpenStore } from './storage/store-writer';

const MISTAKE = 2;

/** electron-store is most of this process's code and only a change of settings needs it, so it loads then. */
const openStore: OpenStore = (options) => {
  const loaded = createRequire(import.meta.url)('./open-store.cjs') as { openStore: OpenStore };
  return loaded.openStore(options);
};

/**
 * Electron mangles a message that has both Cyrillic and a space, and the second launch then
 * takes the silent first one for hung and kills it. Plain ASCII gets through.
 */
const messageOf = (flags: Flags): { flags: string } => ({
  flags: encodeURIComponent(JSON.stringify(flags)),
});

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
  if (!takeLock(folder, messageOf(flags))) return app.exit(0);

  const services = createServices(folder, openStore, { writeBehind: true });
  services.onNewFolder(() => {
    if (!takeLock(folder, messageOf({}))) services.log('Another window has the new data folder');
  });
  process.on('uncaughtException', (error) => services.log('Unexpected error', error));
  process.on('unhandledRejection', (error) => services.log('Unexpected error', error));
  const state = createLaunchState(services);
  const problem = state.apply(flags);
  if (problem) return exit(problem, MISTAKE);

  if (process.platform === 'win32') app.setAppUserModelId('app.harvest-arcade');
  if (process.platform === 'linux') {
    // The window's class comes from the name, and must be the desktop entry's for a dock to show
    // one icon. The default data folder comes from the name too, so it is pinned first.
    app.setPath('userData', folder);
    app.setName('harvest-arcade');
  }
  // Otherwise the first sound stalls the page while Chromium starts a process for audio.
  addFeature('disable-features', 'AudioServiceOutOfProcess');
  // The app uses no network, so a process for it would only cost time and memory.
  addFeature('enable-features', 'NetworkServiceInProcess2');
  // Otherwise Electron builds a menu of its own, only for ours to replace it.
  Menu.setApplicationMenu(null);
  declareAppProtocol();
  const running = app.whenReady().then(() => {
    serveApp(join(import.meta.dirname, '../renderer'));
    return run(services, state);
  });
  running.catch((error: unknown) => {
    services.log('The app could not start', error);
    exit(`Harvest Arcade could not start: ${String(error)}`, 1);
  });
  app.on('second-instance', (_event, _arguments, _folder, received) => {
    const later = JSON.parse(decodeURIComponent((received as { flags: string }).flags)) as Flags;
    void running.then((relaunch) => relaunch(later));
  });
  app.on('window-all-closed', () => app.quit());
  app.on('will-quit', () => services.close());
}

const command = parseFlags(process.argv.slice(1));
if (command.kind === 'run') start(command.flags);
else if (command.kind === 'help') exit(USAGE, 0);
else if (command.kind === 'version') exit(app.getVersion(), 0);
else exit(`${command.message}\n\n${USAGE}`, MISTAKE);
