import { app, dialog, type BrowserWindow } from 'electron';
import type { Language } from '../core/settings';
import type { Services } from './services';
import { STRINGS } from './strings';

/** If the player closes the window while a write still fails, they get the choice to stay. */
export function askBeforeLosing(
  window: BrowserWindow,
  services: Services,
  language: () => Language,
): void {
  // The system's own request to quit is never held up.
  let isQuitting = false;
  app.on('before-quit', () => (isQuitting = true));

  window.on('close', (event) => {
    const unsaved = isQuitting ? [] : services.flush();
    if (unsaved.length === 0) return;
    event.preventDefault();
    const t = STRINGS[language()];
    const question = {
      type: 'warning' as const,
      title: t.appName,
      message: t.unsaved,
      detail: t.unsavedDetail(unsaved.join(', ')),
      buttons: [t.stay, t.quitAnyway],
      cancelId: 0,
    };
    void dialog
      .showMessageBox(window, question)
      .then(({ response }) => response === 1 && app.quit());
  });
}
