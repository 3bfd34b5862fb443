import type { WebContents } from 'electron';

/** Copying a field code is all that the page may ask for. */
const ALLOWED = new Set(['clipboard-sanitized-write']);

/** The page stays the one that we loaded, alone, with no permissions. */
export function lockDown(contents: WebContents): void {
  contents.on('will-navigate', (event) => {
    if (event.url !== contents.getURL()) event.preventDefault();
  });
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.session.setPermissionRequestHandler((_from, name, answer) => answer(ALLOWED.has(name)));
  contents.session.setPermissionCheckHandler((_from, name) => ALLOWED.has(name));
  // Otherwise Chromium fetches a dictionary from the network.
  contents.session.setSpellCheckerLanguages([]);
}
