import { expect, test } from 'vitest';
import { judgeTurns } from '../../../core/tictactoe/saved-match';

test.each([
  ['XOOXX--O-', undefined],
  ['---------', undefined],
  ['XO', 'length'],
  ['1,5,9', 'marks'],
  ['XX-------', 'impossible'],
  ['O--------', 'impossible'],
  ['XXXOOO---', 'impossible'],
  ['XXXOO-O--', 'impossible'],
  ['XXXOO----', 'finished'],
  ['XOXXOOOXX', 'finished'],
])('%s has the problem %s', (turns, code) => {
  expect(judgeTurns(turns).code).toBe(code);
});

test('a board is judged by its own size and line length', () => {
  const turns = 'XXX-OO----------';
  expect(judgeTurns(turns, { size: 4, line: 4 }).ok).toBe(true);
  expect(judgeTurns(turns, { size: 4, line: 3 }).code).toBe('finished');
  expect(judgeTurns(turns, { size: 4, line: 5 }).code).toBe('rules');
});

test('of all 19,683 fillings of 3×3, just the 5,478 reachable ones are possible', () => {
  const counts = { playable: 0, finished: 0, impossible: 0 };
  for (let code = 0; code < 3 ** 9; code++) {
    const turns = [...code.toString(3).padStart(9, '0')].map((digit) => '-XO'[digit]).join('');
    counts[judgeTurns(turns).code ?? 'playable']++;
  }
  expect(counts).toEqual({ playable: 5478 - 958, finished: 958, impossible: 3 ** 9 - 5478 });
});
