import { countEn, countRu } from '../../../i18n/plural';
import { translations } from '../../../i18n/translations';

const pointsEn = (count: number): string => countEn(count, 'point', 'points');
const pointsRu = (count: number): string => countRu(count, 'очко', 'очка', 'очков');

/** The menus, and the words that all of the game's screens share. */
export const t = translations({
  en: {
    attacks: { paper: 'Paper', stone: 'Stone', scissors: 'Scissors' },
    modes: { Normal: 'Normal', Hard: 'Hard' },
    points: pointsEn,
    play: 'Play',
    scores: 'Scores',
    exit: 'Exit',
    resume: 'Continue',
    playNow: 'Quick start',
    chooseMode: 'Choose a mode',
    playingAs: 'Playing as',
    changePlayer: 'Change',
    rivals: 'Rivals',
    blurbs: {
      Normal: 'Two lives and pure luck. How far can you go?',
      Hard: 'Enemies with twice the lives, for twice the points.',
      rivals: 'Spot each rival’s habit, and outwit the Oracle.',
    },
    notPlayed: 'Not played yet',
    best: (score: number) => `Best: ${pointsEn(score)}`,
    runStands: (level: number, score: number) => `level ${level}, ${pointsEn(score)}`,
    beatenOf: (count: number, all: number) => `${count} of ${all} beaten`,
    columns: { place: 'Place', name: 'Name', mode: 'Mode', score: 'Score', best: 'Best' },
    noScores: 'No scores yet. Finish a run on Normal or Hard, and yours will be the first.',
    tableRule: 'The table keeps your latest run in each mode, even if an earlier one was better.',
    ladderRule: (wins: number, losses: number) =>
      `Every rival has a habit. Find it, and win ${wins} rounds before you lose ${losses}.`,
    locked: 'Locked',
    beaten: 'Beaten',
    challenge: 'Challenge',
    oracleBlurb: (rounds: number) => `Learns how you play. Hold your own for ${rounds} rounds.`,
    remembers: (rounds: number) =>
      rounds > 0 ? `Remembers ${countEn(rounds, 'round', 'rounds')}` : 'Does not know you yet',
    forget: 'Clear memory',
    forgetTitle: 'Clear the Oracle’s memory?',
    forgetText: 'It will forget your finished duels with it. Your results stay.',
    notebook: 'Notebook',
    hint: 'Hint',
    example: 'Example',
    notMet: 'Not met yet.',
    notSolved: 'Win the duel, and the habit will be written here.',
  },
  ru: {
    attacks: { paper: 'Бумага', stone: 'Камень', scissors: 'Ножницы' },
    modes: { Normal: 'Обычный', Hard: 'Сложный' },
    points: pointsRu,
    play: 'Играть',
    scores: 'Результаты',
    exit: 'Выход',
    resume: 'Продолжить',
    playNow: 'Быстрый старт',
    chooseMode: 'Выберите режим',
    playingAs: 'Играет',
    changePlayer: 'Сменить',
    rivals: 'Соперники',
    blurbs: {
      Normal: 'Две жизни и чистая удача. Далеко ли вы пройдёте?',
      Hard: 'Противники вдвое крепче, очков вдвое больше.',
      rivals: 'Разгадайте чужие привычки и обхитрите Оракула.',
    },
    notPlayed: 'Ещё не играли',
    best: (score) => `Рекорд: ${pointsRu(score)}`,
    runStands: (level, score) => `уровень ${level}, ${pointsRu(score)}`,
    beatenOf: (count, all) => `Пройдено ${count} из ${all}`,
    columns: { place: 'Место', name: 'Имя', mode: 'Режим', score: 'Очки', best: 'Рекорд' },
    noScores: 'Здесь пока пусто. Сыграйте в обычном или сложном режиме — и займёте первое место.',
    tableRule:
      'В таблице остаётся ваша последняя игра в каждом режиме, даже если прежняя была лучше.',
    ladderRule: (wins, losses) =>
      `У каждого своя привычка. Разгадайте её и наберите ${countRu(wins, 'победу', 'победы', 'побед')} раньше, чем ${countRu(losses, 'поражение', 'поражения', 'поражений')}.`,
    locked: 'Закрыто',
    beaten: 'Победа',
    challenge: 'Сразиться',
    oracleBlurb: (rounds) =>
      `Изучает вашу игру. Сыграйте ${countRu(rounds, 'раунд', 'раунда', 'раундов')} хотя бы вничью.`,
    remembers: (rounds) =>
      rounds > 0 ? `Помнит ${countRu(rounds, 'раунд', 'раунда', 'раундов')}` : 'Пока вас не знает',
    forget: 'Стереть память',
    forgetTitle: 'Стереть память Оракула?',
    forgetText: 'Он забудет все законченные дуэли с вами. Ваши результаты сохранятся.',
    notebook: 'Блокнот',
    hint: 'Подсказка',
    example: 'Пример',
    notMet: 'Вы ещё не встречались.',
    notSolved: 'Выиграйте дуэль — и привычка появится здесь.',
  },
});
