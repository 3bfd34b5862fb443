import { countEn, countRu } from '../../i18n/plural';
import { translations } from '../../i18n/translations';
import { PROBLEM_TEXTS } from './problem-texts';

export const t = translations({
  en: {
    title: 'About your files',
    count: (count: number) => `Files: ${countEn(count, 'message', 'messages')}`,
    files: 'Files',
    allWell: 'All files are in order.',
    seeMore: 'More in Settings, under Data.',
    notSaved: 'Not saved',
    savedNow: 'Everything is saved now.',
    line: (line: number) => `Line ${line}`,
    more: (count: number) => `…and ${count} more`,
    problems: PROBLEM_TEXTS.en,
    contents: {
      'players.ini': 'players and statistics',
      'saves.ini': 'unfinished games',
      'scores.txt': 'scores',
      'settings.json': 'settings',
      'journal.json': 'the latest results',
      'progress-harvest.json': 'Harvest progress',
      'progress-rps.json': 'rock-paper-scissors progress',
      'progress-tictactoe.json': 'tic-tac-toe progress',
    },
    causes: {
      'disk-full': 'The disk is full.',
      'read-only': 'The folder or the file is read-only.',
      locked: 'Another program is using the file.',
      denied: 'The system does not let the app read it.',
      other: 'The disk gave an error; errors.log in the data folder may say more.',
    },
    unsaved: (what: string, why: string) =>
      `Not saved: ${what}. ${why} You can play on, and the app will keep trying.`,
    unreadable: (file: string, why: string) =>
      `${file} could not be opened. ${why} It is left as it is, and changes to it are not saved yet.`,
    tooLarge: (file: string, megabytes: number) =>
      `${file} is over ${megabytes} MB, so it was not read. It is left as it is, and changes to it are not saved until you move it away.`,
    newer: (file: string) =>
      `${file} is from a newer version of the app. It is left as it is, and changes to it are not saved. Please update the app.`,
    restored: (file: string, keptAs: string) =>
      `${file} was damaged, and has been restored from its last good copy. The damaged file is kept as ${keptAs}.`,
    startedAfresh: (file: string, keptAs: string) =>
      `${file} was damaged and had no good copy, so it starts afresh. The damaged file is kept as ${keptAs}.`,
    originalKept: (file: string, keptAs: string) =>
      `${file} has been rewritten. All that it held before is kept in ${keptAs}.`,
    unread: (file: string, count: number) =>
      `${file}: ${countEn(count, 'entry', 'entries')} could not be read. The rest was loaded.`,
  },
  ru: {
    title: 'Сообщения о файлах',
    count: (count) => `Файлы: ${countRu(count, 'сообщение', 'сообщения', 'сообщений')}`,
    files: 'Файлы',
    allWell: 'Все файлы в порядке.',
    seeMore: 'Подробности — в настройках, раздел «Данные».',
    notSaved: 'Не сохранено',
    savedNow: 'Теперь всё сохранено.',
    line: (line) => `Строка ${line}`,
    more: (count) => `…и ещё ${count}`,
    problems: PROBLEM_TEXTS.ru,
    contents: {
      'players.ini': 'игроки и статистика',
      'saves.ini': 'незаконченные партии',
      'scores.txt': 'рекорды',
      'settings.json': 'настройки',
      'journal.json': 'последние результаты',
      'progress-harvest.json': 'успехи в «Сборе урожая»',
      'progress-rps.json': 'успехи в игре «Камень, ножницы, бумага»',
      'progress-tictactoe.json': 'успехи в крестиках-ноликах',
    },
    causes: {
      'disk-full': 'На диске нет места.',
      'read-only': 'Папка или файл доступны только для чтения.',
      locked: 'Файл занят другой программой.',
      denied: 'Система не разрешает его читать.',
      other: 'Ошибка диска; подробности могут быть в errors.log в папке с данными.',
    },
    unsaved: (what, why) =>
      `Не удалось сохранить: ${what}. ${why} Можно играть дальше — приложение будет пробовать снова.`,
    unreadable: (file, why) =>
      `Не удалось открыть ${file}. ${why} Файл оставлен как есть, изменения в него пока не записываются.`,
    tooLarge: (file, megabytes) =>
      `Файл ${file} больше ${megabytes} МБ и не прочитан. Он оставлен как есть; изменения не сохранятся, пока вы его не уберёте.`,
    newer: (file) =>
      `Файл ${file} создан более новой версией приложения. Он оставлен как есть, изменения в него не записываются. Обновите приложение.`,
    restored: (file, keptAs) =>
      `Файл ${file} был повреждён и восстановлен из последней целой копии. Повреждённый сохранён как ${keptAs}.`,
    startedAfresh: (file, keptAs) =>
      `Файл ${file} был повреждён, а целой копии нет, поэтому он создан заново. Повреждённый сохранён как ${keptAs}.`,
    originalKept: (file, keptAs) =>
      `Файл ${file} перезаписан. Всё, что в нём было раньше, сохранено в ${keptAs}.`,
    unread: (file, count) =>
      `${file}: не удалось прочитать ${countRu(count, 'запись', 'записи', 'записей')}. Остальное прочитано.`,
  },
});
