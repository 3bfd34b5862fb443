import { describe, expect, it } from 'vitest';
import { catalogueFaults } from '../../../scripts/messages/catalogue-faults';
import { noteFaults, usageFaults } from '../../../scripts/messages/usage-faults';

describe("a language's file", () => {
  const english = {
    'a.hello': 'Hello, {name}',
    'a.eggs': '{n, plural, one {# egg} other {# eggs}}',
  };
  const russian = {
    'a.hello': 'Привет, {name}',
    'a.eggs': '{n, plural, one {# яйцо} few {# яйца} many {# яиц} other {# яйца}}',
  };

  it.each([
    [{}, []],
    [{ 'a.hello': '' }, ['a.hello is missing']],
    [{ 'a.bye': 'Пока' }, ['a.bye is not in en.json']],
    [{ 'a.hello': 'Привет, {имя}' }, ['a.hello lacks {name}', 'a.hello has an unknown {имя}']],
    [
      { 'a.hello': 'Привет, {name' },
      ['a.hello is not an ICU message (EXPECT_ARGUMENT_CLOSING_BRACE)'],
    ],
    [{ 'a.eggs': english['a.eggs'] }, ['a.eggs lacks the forms few, many of {n}']],
  ])('with %j has the faults %j', (change, faults) => {
    expect(catalogueFaults('ru', { ...russian, ...change }, english)).toEqual(
      faults.map((fault) => `ru.json: ${fault}`),
    );
  });

  it('may not escape what is shown as written', () => {
    const own = { 'a.go': "Let''s go" };
    expect(catalogueFaults('en', own, own)).toEqual([expect.stringContaining('needs no escapes')]);
  });
});

describe('the code', () => {
  const english = { 'a.hello': 'Hello, {name}', 'pet.cat.name': 'Cat', 'pet.cat.cry': 'Miaow' };

  it('uses a key by naming it or by a template that fits it', () => {
    const code = "t('a.hello', { name }); t(`pet.${kind}.name`);";
    expect(usageFaults({ 'x.ts': code }, english)).toEqual(['en.json: pet.cat.cry is not used']);
  });

  it('must fill every placeholder, on both sides of a choice', () => {
    const code = "t(`pet.cat.${part}`);\nt(shy ? 'pet.cat.cry' : 'a.hello', { who });";
    expect(usageFaults({ 'x.ts': code }, english)).toEqual(['x.ts:2: a.hello needs {name}']);
  });
});

it("a translators' note must be about a message", () => {
  const notes = { 'pet.*.name': 'A pet.', 'pet.cat': 'A cat.' };
  expect(noteFaults(notes, { 'pet.cat.name': 'Cat' })).toEqual([
    'translation-notes.json: pet.cat is about no message',
  ]);
});
