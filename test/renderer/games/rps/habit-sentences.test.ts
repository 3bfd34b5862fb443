import { expect, it } from 'vitest';
import { describeHabit } from '../../../../renderer/games/rps/habits/describe-habit';
import { followLanguage } from '../../../../renderer/i18n/messages';
import { system } from '../../../../renderer/settings';

const paperAfterStone = {
  kind: 'attack-after',
  outcome: 'loss',
  held: 'stone',
  attack: 'paper',
} as const;
const repeating = { kind: 'shift', shift: 'same' } as const;

it.each([
  ['en', paperAfterStone, 7, 9, 'After losing with Stone you chose Paper 7 times in 9.'],
  ['en', repeating, 1, 40, 'You repeated your attack just 1 time in 40.'],
  ['ru', paperAfterStone, 7, 9, 'Проиграв с камнем, вы выбрали бумагу 7 раз из 9.'],
  ['ru', repeating, 2, 40, 'Вы повторили свой ход всего 2 раза из 40.'],
] as const)('tells a habit in %s', async (language, pattern, times, chances, sentence) => {
  system.language.value = language;
  await followLanguage();
  expect(describeHabit({ ...pattern, times, chances })).toBe(sentence);
});
