import { beforeAll, expect, it, vi } from 'vitest';
import { LANGUAGES } from '../../../core/settings';
import { formatDate, formatList, formatNumber } from '../../../renderer/i18n/formats';
import { isolate } from '../../../renderer/i18n/isolate';
import { followLanguage, shownLanguage, t } from '../../../renderer/i18n/messages';
import { launchLanguage } from '../../../renderer/settings';

// The Russian file, as if its translator had not reached one message yet.
vi.mock('../../../assets/locales/ru.json', async (original) => {
  const { default: whole } = await original();
  return {
    default: Object.fromEntries(Object.entries(whole).filter(([key]) => key !== 'common.stars')),
  };
});

async function speak(language) {
  launchLanguage.value = language;
  await expect.poll(() => shownLanguage.value).toBe(language);
}

beforeAll(followLanguage);

it.each([
  ['en', 1, '1 of 1 life'],
  ['en', 3, '3 of 3 lives'],
  ['ru', 21, '21 жизнь из 21'],
  ['ru', 3, '3 жизни из 3'],
  ['ru', 11, '11 жизней из 11'],
])('counts in %s: %i', async (language, count, text) => {
  await speak(language);
  expect(t('common.lives', { left: count, most: count })).toBe(text);
});

it('shows a message that a language lacks in English, with English plurals', async () => {
  await speak('ru');
  expect(t('common.stars', { earned: 1, most: 21 })).toBe('1 of 21 stars');
});

it('writes numbers, lists and dates as the language does', async () => {
  await speak('ru');
  expect(formatNumber(2.5)).toBe('2,5');
  expect(formatList(['а', 'б', 'в'])).toBe('а, б и в');
  expect(formatDate(new Date(2026, 2, 8), { day: 'numeric', month: 'long' })).toBe('8 марта');
});

it.each([
  ['Mira', 'Mira'],
  ['Mira\u202e', 'Mira'],
  ['\u2069\u2067Mira', 'Mira'],
  ['נועה', '\u2068נועה\u2069'],
])('keeps the name %j from turning its sentence round', async (name, shown) => {
  await speak('en');
  expect(isolate(name)).toBe(shown);
});

it('fills in a name as it is, whatever signs it has', async () => {
  await speak('en');
  expect(t('farm.hub.changePlayer', { name: "$& {name} O'Neil" })).toBe(
    "$& {name} O'Neil: change player",
  );
});

it('keeps a Latin name whole in an Arabic sentence, and each name of a list', async () => {
  await speak('ar');
  expect(t('together.joined', { name: 'J.R.' })).toContain('\u2068J.R.\u2069');
  const names = formatList(['Ida!', 'نور'].map(isolate));
  expect(t('farm.earnedBy', { names })).toContain('\u2068\u2068Ida!\u2069 و\u2068نور\u2069\u2069');
});

it.each(LANGUAGES)('chooses the branch of a message in %s', async (language) => {
  await speak(language);
  const said = ['paper', 'stone', 'scissors'].flatMap((attack) =>
    [true, false].map((isRare) => t('rps.habits.favourite', { isRare, attack })),
  );
  expect(new Set(said).size).toBe(6);
});
