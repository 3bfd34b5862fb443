import { app, dialog, type BrowserWindow } from 'electron';
import type { Language } from '../core/settings';
import { formatterIn } from './messages';
import type { Services } from './services';

async function mayQuit(
  window: BrowserWindow,
  unsaved: string[],
  language: Language,
): Promise<boolean> {
  const t = await formatterIn(language);
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    title: t('app.name'),
    message: t('quit.unsaved'),
    detail: t('quit.detail', { files: new Intl.ListFormat(language).format(unsaved) }),
    buttons: [t('quit.stay'), t('quit.anyway')],
    cancelId: 0,
  });
  return response === 1;
}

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
    void mayQuit(window, unsaved, language()).then((may) => may && app.quit());
  });
}
