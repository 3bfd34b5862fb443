import { countEn, countRu } from '../../i18n/plural';
import { translations } from '../../i18n/translations';

/** Words that several of Harvest's screens use. */
export const t = translations({
  en: {
    modes: { classic: 'Classic', seasons: 'Seasons', endless: 'Endless' },
    daily: 'Daily field',
    field: 'The field',
    timeLeft: 'Time left',
    time: 'Time',
    score: 'Score',
    combo: 'Combo',
    ghost: 'Ghost',
    code: 'Field code',
    start: 'Start',
    move: 'Run',
    holdPointer: 'Press and hold where the rabbit should run',
    assisted: 'Assisted: slower speed',
    best: (what: string) => `Best: ${what}`,
    points: (count: number) => countEn(count, 'point', 'points'),
    seconds: (seconds: number) => `${seconds.toFixed(1)} s`,
    gather: {
      carrot: (count: number) => `Gather ${countEn(count, 'carrot', 'carrots')}`,
      corn: (count: number) => `Gather ${countEn(count, 'cob', 'cobs')} of corn`,
      pumpkin: (count: number) => `Gather ${countEn(count, 'pumpkin', 'pumpkins')}`,
      cabbage: (count: number) => `Gather ${countEn(count, 'cabbage', 'cabbages')}`,
    },
    endlessRules: {
      time: 'Every carrot buys a little time.',
      combo: 'Quick carrots build a combo, up to ×5.',
      danger: 'More enemies keep coming.',
    },
  },
  ru: {
    modes: { classic: 'Классика', seasons: 'Времена года', endless: 'Марафон' },
    daily: 'Поле дня',
    field: 'Поле',
    timeLeft: 'Осталось времени',
    time: 'Время',
    score: 'Счёт',
    combo: 'Серия',
    ghost: 'Призрак',
    code: 'Код поля',
    start: 'Начать',
    move: 'Бежать',
    holdPointer: 'Нажмите и ведите кролика',
    assisted: 'С замедлением',
    best: (what) => `Рекорд: ${what}`,
    points: (count) => countRu(count, 'очко', 'очка', 'очков'),
    seconds: (seconds) => `${seconds.toFixed(1).replace('.', ',')} с`,
    gather: {
      carrot: (count) => `Соберите ${countRu(count, 'морковку', 'морковки', 'морковок')}`,
      corn: (count) => `Соберите ${countRu(count, 'початок', 'початка', 'початков')} кукурузы`,
      pumpkin: (count) => `Соберите ${countRu(count, 'тыкву', 'тыквы', 'тыкв')}`,
      cabbage: (count) => `Соберите ${countRu(count, 'кочан', 'кочана', 'кочанов')} капусты`,
    },
    endlessRules: {
      time: 'Каждая морковка добавляет немного времени.',
      combo: 'Собирайте быстро: серия умножает очки до ×5.',
      danger: 'Врагов становится всё больше.',
    },
  },
});
