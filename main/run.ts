import { powerMonitor } from 'electron';
import { askBeforeLosing } from './ask-before-losing';
import type { Flags } from './flags';
import { answerCalls, tell } from './gateway';
import type { LaunchState } from './launch-state';
import { createMenu } from './menu';
import type { Services } from './services';
import { openWindow, PAGE_ORIGIN } from './window';

/** Opens the window and joins it to the services. Gives what to do with a second launch's flags. */
export async function run(services: Services, state: LaunchState): Promise<(later: Flags) => void> {
  const { language } = state;
  const away = (): void => tell(webContents, 'away', undefined);
  const dataChanged = (): void => tell(webContents, 'dataChanged', undefined);

  // The menu comes first, so that the window is sized with it.
  const updateMenu = createMenu(language, {
    open: (place) => tell(webContents, 'open', place),
    quit: () => window.close(),
    shown: away,
  });
  const window = openWindow(services.settings, services.log);
  const { webContents } = window;

  // The games' rules are most of this process's code. They load while the page's process starts,
  // yet before any event is heard: in the bundle, this `import` is a `require`.
  const { allHandlers } = await import('./handlers');
  const handlers = allHandlers({ services, window, language }, state, updateMenu);
  const onFault = (error: unknown): void => services.log('A call from the page failed', error);
  answerCalls(webContents, PAGE_ORIGIN, handlers, onFault, services.saved);

  askBeforeLosing(window, services, language);
  window.on('minimize', away);
  // Windows ends a session without `will-quit`.
  window.on('session-end', () => services.flush());
  services.onNotices((notices) => tell(webContents, 'notices', notices));
  services.onDataChanged(dataChanged);
  // Neither is needed for the first picture.
  webContents.once('did-finish-load', () => {
    services.watch();
    powerMonitor.on('suspend', away).on('lock-screen', away);
  });

  return (later) => {
    if (window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.focus();
    const problem = state.apply(later);
    if (problem) services.log(problem);
    // The page answers by calling `launch` again.
    dataChanged();
  };
}
