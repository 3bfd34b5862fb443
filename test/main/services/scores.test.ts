import { expect, test } from 'vitest';
import { servicesWith } from './temporary-services';

const HEADER = 'Name Mode Score\n';

test('a result overwrites the row for its name and mode, even with a lower score', () => {
  const { scores, text } = servicesWith({ 'scores.txt': 'Ida Hard 30\nIda Normal 20\n' });
  scores.record({ name: 'Ida', mode: 'Hard', score: 2 });
  expect(text('scores.txt')).toBe(`${HEADER}Ida Normal 20\nIda Hard 2\n`);
});

test('the table is the best five across modes, the earlier row first on a tie', () => {
  const { scores, text, notices } = servicesWith();
  for (const [index, score] of [6, 14, 6, 0, 28, 6, 6].entries()) {
    scores.record({ name: `P${index}`, mode: index % 2 ? 'Hard' : 'Normal', score });
  }
  expect(text('scores.txt')).toBe(
    `${HEADER}P4 Normal 28\nP1 Hard 14\nP0 Normal 6\nP2 Normal 6\nP5 Hard 6\n`,
  );
  expect(notices()).toEqual([]);
});

test('a row that was cut does not come back when another falls', () => {
  const rows = [9, 8, 7, 6, 5].map((score) => `P${score} Hard ${score}\n`).join('');
  const { scores } = servicesWith({ 'scores.txt': rows });
  scores.record({ name: 'Low', mode: 'Hard', score: 4 });
  expect(scores.record({ name: 'P9', mode: 'Hard', score: 0 }).at(-1)?.name).toBe('P9');
});

test('a row that could not be read back is refused', () => {
  const { scores } = servicesWith();
  expect(() => scores.record({ name: 'a\nb', mode: 'Hard', score: 1 })).toThrow(RangeError);
  expect(() => scores.record({ name: 'a', mode: 'Hard', score: 1.5 })).toThrow(RangeError);
});
