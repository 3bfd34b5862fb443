import type { WebContents } from 'electron';

/** The page stays the one that we loaded, alone, with no permissions. */
export function lockDown(contents: WebContents): void {
  contents.on('will-navigate', (event) => {
    if (event.url !== contents.getURL()) event.preventDefault();
  });
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.session.setPermissionRequestHandler((_from, _name, answer) => answer(false));
  contents.session.setPermissionCheckHandler(() => false);
  // Otherwise Chromium fetches a dictionary from the network.
  contents.session.setSpellCheckerLanguages([]);
}
