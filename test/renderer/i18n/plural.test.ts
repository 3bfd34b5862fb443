import { expect, it } from 'vitest';
import { countEn, countRu } from '../../../renderer/i18n/plural';

it.each([
  [0, '0 морковок'],
  [1, '1 морковка'],
  [2, '2 морковки'],
  [5, '5 морковок'],
  [11, '11 морковок'],
  [14, '14 морковок'],
  [21, '21 морковка'],
  [102, '102 морковки'],
  [1.5, '1,5 морковки'],
])('counts %d in Russian', (count, text) => {
  expect(countRu(count, 'морковка', 'морковки', 'морковок')).toBe(text);
});

it('counts in English', () => {
  expect([0, 1, 2].map((count) => countEn(count, 'life', 'lives'))).toEqual([
    '0 lives',
    '1 life',
    '2 lives',
  ]);
});
