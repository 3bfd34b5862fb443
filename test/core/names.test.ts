import { expect, test } from 'vitest';
import { checkNewName, findDeception, findKnownName } from '../../core/names';

test.each(['J.R. Hart', "O'Neil", '#9', '50%', 'a=b', '42', 'true', '__proto__', '<b>Ann</b>'])(
  '%s is an ordinary name',
  (name) => expect(checkNewName(name)).toEqual({ ok: true, value: name }),
);

test('a name is trimmed, composed and counted in characters', () => {
  expect(checkNewName('  Андреи\u0306 ')).toEqual({ ok: true, value: 'Андрей' });
  expect(checkNewName('🥕'.repeat(24)).ok).toBe(true);
});

test.each([
  ['  ', 'empty'],
  ['\u200b', 'empty'],
  ['x'.repeat(25), 'too-long'],
  ['Ann, Bo', 'comma'],
  ['[Ann', 'bracket'],
  ['Ann]', 'bracket'],
  ['Ann\tBo', 'control'],
  ['Ann\u2028Bo', 'control'],
  ['DEFAULT', 'reserved'],
  ['bot-hard', 'bot'],
  ['Bot1', 'bot'],
  ['#2', 'bot'],
])('%j is refused as %s', (name, code) => {
  expect(checkNewName(name)).toEqual({ ok: false, code });
});

test('a known name is found exactly before it is found by case', () => {
  expect(findKnownName(' Alex ', ['ALEX', 'Alex'])).toBe('Alex');
  expect(findKnownName('лена', ['Лена'])).toBe('Лена');
  expect(findKnownName('Bo', ['Ann'])).toBeUndefined();
});

test.each([
  ['Al\u202eex', 'direction'],
  ['\u3164', 'invisible'],
  ['\u2800', 'invisible'],
  ['\u0301', 'invisible'],
  ['Mira\u200b', 'invisible'],
  ['Mi\u200dra', 'invisible'],
  ['Mir\u0430', 'look-alike'],
  ['Ｍira', 'look-alike'],
  ['Old  Tom', 'look-alike'],
  ['Easy bot', 'bot'],
  ['HARD  BOT', 'bot'],
  ['b\u043et-easy', 'bot'],
  ['лёгкий бот', 'bot'],
])('a name form refuses %j: %s', (name, problem) => {
  expect(findDeception(name, ['Mira', 'Old Tom'], ['Лёгкий бот'])).toBe(problem);
});

test.each(['MIRA', 'Мира', 'Míra', '👩‍🌾', '❤️ Ann', '🏳️‍🌈', 'علی\u200cرضا', '=1+1', 'Zed\u200b'])(
  'a name form takes %j',
  (name) => expect(findDeception(name, ['Mira', 'Zed\u200b'])).toBeUndefined(),
);

test('a no-break space in a typed name is a space', () => {
  expect(checkNewName('Old\u00a0Tom')).toEqual({ ok: true, value: 'Old Tom' });
  expect(findKnownName('Old\u00a0Tom', ['Old Tom'])).toBe('Old Tom');
});
