import type { Mark } from '../../../../core/tictactoe/board';
import { countEn, countRu } from '../../../i18n/plural';
import { translations } from '../../../i18n/translations';

export const t = translations({
  en: {
    number: (number: number) => `Puzzle ${number}`,
    settingUp: 'Setting it up…',
    task: (mark: Mark, moves: number) =>
      `You play ${mark}. Win in ${countEn(moves, 'move', 'moves')}, whatever I do.`,
    goOn: (moves: number) => `Good! ${countEn(moves, 'move', 'moves')} to go.`,
    tryCell: (cell: string) => `Try ${cell}.`,
    coach: 'Coach',
    you: 'You',
    solved: 'Solved!',
    wellDone: 'I had no defence.',
    missed: 'Not this time',
    refuted: (cell: string, moves: number) =>
      `I play ${cell}, and you can no longer win in ${moves}.`,
    next: 'Next puzzle',
    restart: 'Start again',
    toMenu: 'Menu',
  },
  ru: {
    number: (number) => `Задача ${number}`,
    settingUp: 'Расставляю…',
    task: (mark, moves) =>
      `Вы играете ${mark === 'X' ? 'крестиками' : 'ноликами'}. Победите в ${countRu(moves, 'ход', 'хода', 'ходов')}, как бы я ни отвечал.`,
    goOn: (moves) => `Верно! У вас ещё ${countRu(moves, 'ход', 'хода', 'ходов')}.`,
    tryCell: (cell) => `Попробуйте клетку ${cell}.`,
    coach: 'Тренер',
    you: 'Вы',
    solved: 'Решено!',
    wellDone: 'Защиты у меня не было.',
    missed: 'Не вышло',
    refuted: (cell, moves) => `Я хожу в клетку ${cell}, и в ${moves} хода вам уже не победить.`,
    next: 'Следующая',
    restart: 'Сначала',
    toMenu: 'В меню',
  },
});
