import { translations } from '../../i18n/translations';

export const levelText = translations({
  en: {
    seasons: { spring: 'Spring', summer: 'Summer', autumn: 'Autumn', winter: 'Winter' },
    // prettier-ignore
    names: [
      'First Sprouts', 'Over the Fence', 'Beetle Lane', 'Against the Clock', 'Round the Garden',
      'Lily Ponds', 'A Shadow Overhead', 'Safe in a Bubble', 'Two Bridges', 'High Summer',
      'After the Rain', 'The Long Way Round', 'Who Sleeps Here?', 'The Old Yard', 'Pumpkin Fair',
      'First Frost', 'Skating Lanes', 'The Frozen Lake', 'Two Tails', 'The Last Cabbage',
    ],
    lessons: {
      toadstool: 'Toadstools wander and bounce. A touch costs a life.',
      fence: 'Fences stop you, and toadstools too.',
      beetle: 'A beetle keeps to its dotted trail. Cross behind it.',
      clock: 'A stopwatch adds 10 seconds.',
      pond: 'Rabbits do not swim. Run round the ponds.',
      crow: 'A crow shows its path before it swoops. Step off it.',
      shield: 'A shield takes one hit for you.',
      mud: 'Mud halves your speed. Going round is often quicker.',
      speed: 'A bolt makes you faster for 6 seconds.',
      fox: 'A fox chases you until it tires. Keep moving, and let it sleep.',
      ice: 'You slide on ice. Turn early.',
    },
  },
  ru: {
    seasons: { spring: 'Весна', summer: 'Лето', autumn: 'Осень', winter: 'Зима' },
    // prettier-ignore
    names: [
      'Первые ростки', 'За забором', 'Тропа жуков', 'Время не ждёт', 'Вокруг огорода',
      'Пруды с кувшинками', 'Тень над полем', 'Под защитой', 'Две переправы', 'Макушка лета',
      'После дождя', 'Окольный путь', 'Кто здесь спит?', 'Старый двор', 'Тыквенная ярмарка',
      'Первый лёд', 'Ледяные дорожки', 'Замёрзшее озеро', 'Два хвоста', 'Последний кочан',
    ],
    lessons: {
      toadstool: 'Мухоморы бродят по полю. Заденете — потеряете жизнь.',
      fence: 'Забор не пропустит ни вас, ни мухоморы.',
      beetle: 'Жук не сходит со своей тропинки. Перебегайте за его спиной.',
      clock: 'Секундомер добавляет 10 секунд.',
      pond: 'Кролики не плавают. Пруд придётся обежать.',
      crow: 'Ворона заранее показывает, где пролетит. Уйдите с полосы.',
      shield: 'Щит примет на себя один удар.',
      mud: 'В грязи вы бежите вдвое медленнее. В обход часто быстрее.',
      speed: 'Молния ускоряет на 6 секунд.',
      fox: 'Лиса гонится за вами, пока не устанет. Не стойте на месте и не трогайте её во сне.',
      ice: 'На льду заносит. Поворачивайте заранее.',
    },
  },
});
