import { afterEach, expect, test } from 'vitest';
import { LEVELS } from '../../../../core/harvest/levels';
import { clock } from '../../../../renderer/games/harvest/format';
import { levelText } from '../../../../renderer/games/harvest/level-strings';
import { t } from '../../../../renderer/games/harvest/strings';
import { launchLanguage } from '../../../../renderer/settings';

afterEach(() => (launchLanguage.value = null));

test('the clock shows mm:ss', () => {
  expect([120, 61, 9, 0].map(clock)).toEqual(['02:00', '01:01', '00:09', '00:00']);
});

test.each(['en', 'ru'] as const)('every level has its own name in %s', (language) => {
  launchLanguage.value = language;
  expect(new Set(levelText.names).size).toBe(LEVELS.length);
});

test('Russian counts carrots in the right case and number', () => {
  launchLanguage.value = 'ru';
  expect([1, 2, 15, 21].map(t.gather.carrot)).toEqual([
    'Соберите 1 морковку',
    'Соберите 2 морковки',
    'Соберите 15 морковок',
    'Соберите 21 морковку',
  ]);
});
