import { app, powerMonitor, type BrowserWindow } from 'electron';
import * as v from 'valibot';
import { LANGUAGES, type Language } from '../core/settings';
import type { Launch, Place } from '../preload/contract';
import { askBeforeLosing } from './ask-before-losing';
import { explainBadPlayer, type Flags } from './flags';
import { answerCalls, tell } from './gateway';
import { filesHandlers } from './handlers/files';
import { harvestHandlers } from './handlers/harvest';
import { rpsHandlers } from './handlers/rps';
import { tictactoeHandlers } from './handlers/tictactoe';
import { showMenu } from './menu';
import { whenPadAttached } from './pad-devices';
import type { Services } from './services';
import { openWindow, PAGE_ORIGIN } from './window';

function systemLanguage(): Language {
  const preferred = app.getPreferredSystemLanguages().map((tag) => tag.split(/[-_]/)[0]);
  return preferred.flatMap((code) => LANGUAGES.filter((known) => known === code))[0] ?? 'en';
}

/** Makes `--player` the active player. Gives the reason if it cannot. */
export function choosePlayer({ players }: Services, name: string): string | undefined {
  const registered = players.register(name);
  if (!registered.ok) return explainBadPlayer(name, registered.code);
  players.choose(registered.value.name);
  return undefined;
}

function forwardEvents(window: BrowserWindow, services: Services): void {
  const { webContents } = window;
  const away = (): void => tell(webContents, 'away', undefined);
  window.on('minimize', away);
  services.onNotices((notices) => tell(webContents, 'notices', notices));
  services.onDataChanged(() => tell(webContents, 'dataChanged', undefined));
  // Neither is needed for the first picture.
  webContents.once('did-finish-load', () => {
    services.watch();
    powerMonitor.on('suspend', away).on('lock-screen', away);
  });
}

/** Opens the window and joins it to the services. Gives what to do with a second launch's flags. */
export function run(services: Services, flags: Flags): (later: Flags) => void {
  let { game, language: flagLanguage } = flags;
  const language = (): Language =>
    flagLanguage ?? services.settings.get().language ?? systemLanguage();

  let menuLanguage: Language | undefined;
  const open = (place: Place): void => tell(window.webContents, 'open', place);
  const updateMenu = (): void => {
    if (menuLanguage !== language())
      showMenu((menuLanguage = language()), open, () => window.close());
  };
  updateMenu();
  const window = openWindow(services.settings, services.log);

  const launch = (): Launch => {
    const player = services.players.active();
    const answer = {
      settings: services.settings.get(),
      systemLanguage: systemLanguage(),
      player,
      isFirst: !player && services.players.list().length === 0,
      language: flagLanguage,
      game,
    };
    game = undefined;
    updateMenu();
    return answer;
  };

  const { webContents } = window;
  const padAttached = (): void => tell(webContents, 'padAttached', undefined);

  const context = { services, window, language };
  const files = filesHandlers(context);
  answerCalls(
    webContents,
    PAGE_ORIGIN,
    {
      ...files,
      ...harvestHandlers(context),
      ...rpsHandlers(context),
      ...tictactoeHandlers(context),
      launch: { schema: v.undefined(), run: launch },
      watchForPad: { schema: v.undefined(), run: () => void whenPadAttached().then(padAttached) },
      toggleFullScreen: {
        schema: v.undefined(),
        run: () => void window.setFullScreen(!window.isFullScreen()),
      },
      patchSettings: {
        schema: files.patchSettings.schema,
        run(patch) {
          if ('language' in patch) flagLanguage = undefined;
          const settings = files.patchSettings.run(patch);
          updateMenu();
          return settings;
        },
      },
    },
    (error) => services.log('A call from the page failed', error),
  );
  forwardEvents(window, services);
  askBeforeLosing(window, services, language);

  return (later) => {
    if (window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.focus();
    const problem = later.player === undefined ? undefined : choosePlayer(services, later.player);
    if (problem) services.log(problem);
    flagLanguage = later.language ?? flagLanguage;
    game = later.game;
    // The page answers by calling `launch` again.
    tell(window.webContents, 'dataChanged', undefined);
  };
}
