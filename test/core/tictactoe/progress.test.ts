import { expect, test } from 'vitest';
import { combineProgress, pastGame } from '../../../core/tictactoe/progress';

const game = (id: string) => pastGame({ x: 'Ann', o: 'Bob', turns: 'XXXOO----' }, 'X', id, 0);

test('progress that is put back joins newer play: the latest game first, the furthest puzzle', () => {
  const earlier = { history: [game('old')], solved: { 2: 5, 3: 0, 4: 1 } };
  const later = { history: [game('new')], solved: { 2: 1, 3: 2, 4: 0 } };
  expect(combineProgress(earlier, later)).toEqual({
    history: [game('new'), game('old')],
    solved: { 2: 5, 3: 2, 4: 1 },
  });
});
