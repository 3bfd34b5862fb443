import { expect, test } from 'vitest';
import { checkNewName, findKnownName } from '../../core/names';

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
