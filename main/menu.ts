import { Menu, type MenuItemConstructorOptions as Item } from 'electron';
import { GAMES } from '../core/games';
import type { Language } from '../core/settings';
import type { Place } from '../preload/payloads/shell';
import { messagesIn } from './messages';

const SEPARATOR: Item = { type: 'separator' };

interface MenuActions {
  open(place: Place): void;
  quit(): void;
  /** A menu has dropped down over the game. */
  shown(): void;
}

function template(language: Language, actions: MenuActions): Item[] {
  const t = messagesIn(language);
  const isMac = process.platform === 'darwin';
  const leadTo = (place: Place, label: string, more?: Item): Item => ({
    label,
    click: () => actions.open(place),
    ...more,
  });

  const settings = leadTo('settings', t('menu.settings'), { accelerator: 'CommandOrControl+,' });
  const about = leadTo('about', t('menu.about'));
  const quit: Item = {
    label: t('menu.quit'),
    accelerator: 'CommandOrControl+Q',
    click: actions.quit,
  };

  const game: Item = {
    label: t('menu.game'),
    submenu: [
      leadTo('hub', t('menu.hub')),
      ...GAMES.map((name) => leadTo(name, t(`game.${name}`))),
      SEPARATOR,
      leadTo('players', t('menu.players')),
      leadTo('statistics', t('menu.statistics')),
      ...(isMac ? [] : [settings, SEPARATOR, quit]),
    ],
  };
  const view: Item = {
    label: t('menu.view'),
    submenu: [
      { role: 'togglefullscreen', label: t('menu.fullScreen') },
      { role: 'minimize', label: t('menu.minimise') },
    ],
  };
  const help: Item = {
    role: 'help',
    label: t('menu.help'),
    submenu: [
      leadTo('help', t('menu.howToPlay'), { accelerator: 'F1' }),
      ...(isMac ? [] : [about]),
    ],
  };

  const macApp: Item = {
    label: t('app.name'),
    submenu: [about, settings, SEPARATOR, { role: 'hide', label: t('menu.hide') }, quit],
  };
  // On macOS a text field's shortcuts work only through the menu.
  const macEdit: Item = {
    label: t('menu.edit'),
    submenu: (['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'] as const).map((role) => ({
      role,
      label: t(`menu.edit.${role}`),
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
