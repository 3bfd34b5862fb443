import { expect, it } from 'vitest';
import {
  describeEvidence,
  describeHabit,
} from '../../../../renderer/games/rps/habits/describe-habit';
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
  [
    'en',
    paperAfterStone,
    7,
    9,
    'After losing with Stone, you pick Paper. That was so 7 times out of 9.',
  ],
  ['en', repeating, 1, 40, 'You like to switch your throw. That was so 39 times out of 40.'],
  ['ru', paperAfterStone, 7, 9, 'После проигрыша с камнем ты берёшь бумагу. Так было 7 раз из 9.'],
  ['ru', repeating, 2, 40, 'Ты любишь менять свой ход. Так было 38 раз из 40.'],
] as const)('tells a habit in %s', async (language, pattern, times, chances, sentence) => {
  system.language.value = language;
  await followLanguage();
  const habit = { ...pattern, times, chances };
  expect(`${describeHabit(habit)} ${describeEvidence(habit)}`).toBe(sentence);
});
