import { translations } from '../../i18n/translations';

export const t = translations({
  en: {
    title: 'How to play',
    welcome: 'Welcome to Harvest Arcade!',
    topics: 'Topics',
    basics: 'Basics',
    begin: 'Let’s begin',
    language: 'Language',
    games: {
      harvest: 'Help the rabbit gather the carrots in time. Toadstools cost a life.',
      rps: 'Paper beats Stone, Stone beats Scissors, Scissors beat Paper. Watch for habits!',
      tictactoe: 'Get your marks in a row first. A coach shows newcomers how.',
    },
    saved: 'Progress is saved as you play; only a Harvest run ends if you leave it.',
    devices: 'Play with the keyboard, the mouse, a touch screen or a gamepad.',
    move: 'Move',
    choose: 'Choose',
    back: 'Back or pause',
    help: 'This help',
  },
  ru: {
    title: 'Как играть',
    welcome: 'Добро пожаловать в «Урожай»!',
    topics: 'Разделы',
    basics: 'Основы',
    begin: 'Начнём!',
    language: 'Язык',
    games: {
      harvest: 'Помогите кролику собрать морковь, пока не вышло время. Мухоморы отнимают жизнь.',
      rps: 'Бумага бьёт камень, камень — ножницы, ножницы — бумагу. Подмечайте привычки!',
      tictactoe: 'Выстройте свои знаки в ряд раньше соперника. Новичкам поможет тренер.',
    },
    saved: 'Успехи сохраняются сами; при выходе прервётся только забег кролика.',
    devices: 'Подойдут клавиатура, мышь, сенсорный экран или геймпад.',
    move: 'Движение',
    choose: 'Выбрать',
    back: 'Назад или пауза',
    help: 'Эта справка',
  },
});
