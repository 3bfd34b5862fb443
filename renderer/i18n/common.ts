import { countEn, countRu } from './plural';
import { translations } from './translations';

/** Words that the shell and the games share. */
export const common = translations({
  en: {
    appName: 'Harvest Arcade',
    games: { harvest: 'Harvest', rps: 'Rock-paper-scissors', tictactoe: 'Tic-tac-toe' },
    back: 'Back',
    close: 'Close',
    cancel: 'Cancel',
    help: 'Help',
    settings: 'Settings',
    statistics: 'Statistics',
    soundOff: 'Mute',
    soundOn: 'Unmute',
    space: 'Space',
    lives: (left: number, most: number) => `${left} of ${countEn(most, 'life', 'lives')}`,
    stars: (earned: number, most: number) => `${earned} of ${countEn(most, 'star', 'stars')}`,
  },
  ru: {
    appName: 'Урожай',
    games: { harvest: 'Сбор урожая', rps: 'Камень, ножницы, бумага', tictactoe: 'Крестики-нолики' },
    back: 'Назад',
    close: 'Закрыть',
    cancel: 'Отмена',
    help: 'Справка',
    settings: 'Настройки',
    statistics: 'Статистика',
    soundOff: 'Выключить звук',
    soundOn: 'Включить звук',
    space: 'Пробел',
    lives: (left, most) => `${countRu(left, 'жизнь', 'жизни', 'жизней')} из ${most}`,
    stars: (earned, most) => `${countRu(earned, 'звезда', 'звезды', 'звёзд')} из ${most}`,
  },
});
