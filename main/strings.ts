import type { Language } from '../core/settings';

const en = {
  appName: 'Harvest Arcade',
  game: '&Game',
  hub: 'All games',
  harvest: 'Harvest',
  rps: 'Rock-paper-scissors',
  tictactoe: 'Tic-tac-toe',
  players: 'Change player…',
  statistics: 'Statistics',
  settings: 'Settings',
  quit: 'Quit',
  edit: 'Edit',
  cut: 'Cut',
  copy: 'Copy',
  paste: 'Paste',
  selectAll: 'Select all',
  hide: 'Hide',
  view: '&View',
  fullScreen: 'Full screen',
  minimise: 'Minimise',
  help: '&Help',
  howToPlay: 'How to play',
  about: 'About Harvest Arcade',
  unsaved: 'Some results are not saved yet',
  unsavedDetail: (files: string) =>
    `Harvest Arcade could not write ${files}. It keeps trying while it is open.`,
  stay: 'Keep playing',
  quitAnyway: 'Quit anyway',
};

const ru: typeof en = {
  appName: 'Урожай',
  game: '&Игра',
  hub: 'Все игры',
  harvest: 'Сбор урожая',
  rps: 'Камень, ножницы, бумага',
  tictactoe: 'Крестики-нолики',
  players: 'Сменить игрока…',
  statistics: 'Статистика',
  settings: 'Настройки',
  quit: 'Выйти',
  edit: 'Правка',
  cut: 'Вырезать',
  copy: 'Копировать',
  paste: 'Вставить',
  selectAll: 'Выбрать всё',
  hide: 'Скрыть',
  view: '&Вид',
  fullScreen: 'Во весь экран',
  minimise: 'Свернуть',
  help: '&Справка',
  howToPlay: 'Как играть',
  about: 'О программе',
  unsaved: 'Не все результаты сохранены',
  unsavedDetail: (files) =>
    `Не удалось записать ${files}. Пока игра открыта, она будет пробовать снова.`,
  stay: 'Остаться',
  quitAnyway: 'Всё равно выйти',
};

/** What the main process shows by itself: the native menu, and a question before quitting. */
export const STRINGS: Record<Language, typeof en> = { en, ru };
