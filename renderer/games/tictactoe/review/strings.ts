import type { Mark } from '../../../../core/tictactoe/board';
import { countEn, countRu } from '../../../i18n/plural';
import { translations } from '../../../i18n/translations';

const SIDES: Record<Mark, string> = { X: 'крестики', O: 'нолики' };

export const t = translations({
  en: {
    start: 'The start',
    move: (step: number, steps: number) => `Move ${step} of ${steps}`,
    moves: 'Moves',
    first: 'To the start',
    previous: 'Previous move',
    next: 'Next move',
    last: 'To the end',
    turningPoint: 'Turning point',
    tryHere: 'Try from here',
    tryInstead: 'Try another move',
    looking: 'Let me look at this game…',
    slips: {
      'lost-game': (mark: Mark, cell: string) => `${mark} on ${cell} loses the game.`,
      'lost-win': (mark: Mark, cell: string) => `${mark} on ${cell} lets the win slip.`,
    },
    likelySlips: {
      'lost-game': (mark: Mark, cell: string) => `${mark} on ${cell} probably loses (an estimate).`,
      'lost-win': (mark: Mark, cell: string) =>
        `${mark} on ${cell} probably lets the win slip (an estimate).`,
    },
    better: (cell: string) => `${cell}\u00a0was better.`,
    won: (mark: Mark) => `${mark} has won.`,
    winsIn: (mark: Mark, moves: number) =>
      `With best play ${mark} wins in ${countEn(moves, 'move', 'moves')}.`,
    tie: 'With best play this is a tie.',
    tied: 'The game is a tie.',
    ahead: (mark: Mark) => `${mark} stands better.`,
    level: 'The game is about level.',
    noSlips: 'I found no move that changed the outcome.',
    estimate: 'This is an estimate.',
  },
  ru: {
    start: 'Начало',
    move: (step, steps) => `Ход ${step} из ${steps}`,
    moves: 'Ходы',
    first: 'В начало',
    previous: 'Предыдущий ход',
    next: 'Следующий ход',
    last: 'В конец',
    turningPoint: 'Решающий ход',
    tryHere: 'Играть отсюда',
    tryInstead: 'Сыграть иначе',
    looking: 'Сейчас разберу партию…',
    slips: {
      'lost-game': (mark, cell) => `После хода в клетку ${cell} ${SIDES[mark]} проигрывают.`,
      'lost-win': (mark, cell) => `Ходом в клетку ${cell} ${SIDES[mark]} упускают победу.`,
    },
    likelySlips: {
      'lost-game': (mark, cell) => `По моей оценке, после хода ${cell} ${SIDES[mark]} проигрывают.`,
      'lost-win': (mark, cell) => `По моей оценке, ходом ${cell} ${SIDES[mark]} упускают победу.`,
    },
    better: (cell) => `Лучше было пойти в клетку\u00a0${cell}.`,
    won: (mark) => `Победили ${SIDES[mark]}.`,
    winsIn: (mark, moves) =>
      `При точной игре ${SIDES[mark]} побеждают в ${countRu(moves, 'ход', 'хода', 'ходов')}.`,
    tie: 'При точной игре будет ничья.',
    tied: 'Партия закончилась вничью.',
    ahead: (mark) => `Лучше стоят ${SIDES[mark]}.`,
    level: 'Шансы примерно равны.',
    noSlips: 'Не вижу хода, который изменил бы исход.',
    estimate: 'Это лишь оценка.',
  },
});
