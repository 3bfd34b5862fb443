import { Menu, type MenuItemConstructorOptions as Item } from 'electron';
import { GAMES } from '../core/games';
import type { Language } from '../core/settings';
import type { Place } from '../preload/payloads/shell';
import { STRINGS } from './strings';

const SEPARATOR: Item = { type: 'separator' };

interface MenuActions {
  open(place: Place): void;
  quit(): void;
  /** A menu has dropped down over the game. */
  shown(): void;
}

function template(language: Language, actions: MenuActions): Item[] {
  const t = STRINGS[language];
  const isMac = process.platform === 'darwin';
  const leadTo = (place: Place, label: string, more?: Item): Item => ({
    label,
    click: () => actions.open(place),
    ...more,
  });

  const settings = leadTo('settings', t.settings, { accelerator: 'CommandOrControl+,' });
  const about = leadTo('about', t.about);
  const quit: Item = { label: t.quit, accelerator: 'CommandOrControl+Q', click: actions.quit };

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

  return isMac ? [macApp, game, macEdit, view, help] : [game, view, help];
}

/** Shows the menu. Gives a function that makes it anew if the language has changed. */
export function createMenu(language: () => Language, actions: MenuActions): () => void {
  let shownIn: Language | undefined;
  const update = (): void => {
    if (shownIn === language()) return;
    shownIn = language();
    const menu = Menu.buildFromTemplate(template(shownIn, actions));
    for (const { submenu } of menu.items) submenu?.on('menu-will-show', actions.shown);
    Menu.setApplicationMenu(menu);
  };
  update();
  return update;
}
