import { Menu, type MenuItemConstructorOptions as Item } from 'electron';
import { GAMES } from '../core/games';
import type { Language } from '../core/settings';
import type { Place } from '../preload/contract';
import { STRINGS } from './strings';

const SEPARATOR: Item = { type: 'separator' };

export function showMenu(
  language: Language,
  open: (place: Place) => void,
  close: () => void,
): void {
  const t = STRINGS[language];
  const isMac = process.platform === 'darwin';
  const leadTo = (place: Place, label: string, more?: Item): Item => ({
    label,
    click: () => open(place),
    ...more,
  });

  const settings = leadTo('settings', t.settings, { accelerator: 'CommandOrControl+,' });
  const about = leadTo('about', t.about);
  const quit: Item = { label: t.quit, accelerator: 'CommandOrControl+Q', click: close };

  const game: Item = {
    label: t.game,
    submenu: [
      leadTo('hub', t.hub),
      ...GAMES.map((name) => leadTo(name, t[name])),
      SEPARATOR,
      leadTo('players', t.players),
      leadTo('statistics', t.statistics),
      ...(isMac ? [] : [settings, SEPARATOR, quit]),
    ],
  };
  const view: Item = {
    label: t.view,
    submenu: [
      { role: 'togglefullscreen', label: t.fullScreen },
      { role: 'minimize', label: t.minimise },
    ],
  };
  const help: Item = {
    role: 'help',
    label: t.help,
    submenu: [leadTo('help', t.howToPlay, { accelerator: 'F1' }), ...(isMac ? [] : [about])],
  };

  const macApp: Item = {
    label: t.appName,
    submenu: [about, settings, SEPARATOR, { role: 'hide', label: t.hide }, quit],
  };
  // On macOS a text field's shortcuts work only through the menu.
  const macEdit: Item = {
    label: t.edit,
    submenu: (['cut', 'copy', 'paste', 'selectAll'] as const).map((role) => ({
      role,
      label: t[role],
    })),
  };

  const template = isMac ? [macApp, game, macEdit, view, help] : [game, view, help];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
