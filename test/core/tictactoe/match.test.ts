import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CLASSIC, freeCells, outcomeOf, sideToMove } from '../../../core/tictactoe/board';
import {
  botToMove,
  fromSaved,
  newMatch,
  play,
  redo,
  rematch,
  timeline,
  toSaved,
  undo,
} from '../../../core/tictactoe/match';
import { anyRules } from './positions';

const after = (match, ...cells) => cells.reduce((now, cell) => play(now, cell).value, match);
const friends = newMatch('Ann', 'Bob', CLASSIC);

test('a move that cannot be made says why', () => {
  expect(play(after(friends, 4), 4).code).toBe('occupied');
  for (const cell of [-1, 9, 0.5]) expect(play(friends, cell).code).toBe('outside');
  expect(play(after(friends, 0, 3, 1, 4, 2), 8).code).toBe('finished');
});

test('between people, undo takes back one move, and a new move ends the redoing', () => {
  const undone = undo(after(friends, 4, 0));
  expect(undone).toMatchObject({ moves: [4], redo: [0], helped: true });
  expect(redo(undone).board.turns).toBe('O---X----');
  expect(redo(after(undone, 8))).toBeUndefined();
  expect(undo(friends)).toBeUndefined();
});

test('against a bot, undo and redo take both moves', () => {
  const match = after(newMatch('Ann', 'bot-hard', CLASSIC), 4, 0, 8, 2);
  expect(undo(match).moves).toEqual([4, 0]);
  expect(redo(undo(match)).moves).toEqual(match.moves);
  expect(undo(after(match, 1)).moves).toEqual(match.moves);
  expect(botToMove(redo(undo(after(match, 1))))).toBe('bot-hard');
});

test('a bot’s opening move cannot be undone, nor can a finished game', () => {
  expect(undo(after(newMatch('bot-easy', 'Ann', CLASSIC), 4))).toBeUndefined();
  expect(undo(after(friends, 0, 3, 1, 4, 2))).toBeUndefined();
});

test('a rematch swaps sides and carries the score', () => {
  const second = rematch(after(friends, 0, 3, 1, 4, 2));
  expect(second).toMatchObject({ x: 'Bob', o: 'Ann', moves: [], series: { x: 0, ties: 0, o: 1 } });
  const third = rematch(after(second, 0, 1, 2, 4, 3, 5, 7, 6, 8));
  expect(third).toMatchObject({ x: 'Ann', series: { x: 1, ties: 1, o: 0 } });
});

test('any game of moves, undos and redos survives saving', () => {
  const steps = fc.array(fc.oneof(fc.nat(), fc.nat(), fc.constantFrom(undo, redo)), {
    size: 'medium',
  });
  fc.assert(
    fc.property(anyRules(), steps, (rules, chosen) => {
      let match = newMatch('Ann', 'bot-easy', rules);
      for (const step of chosen) {
        const free = freeCells(match.board);
        const next =
          typeof step === 'number' ? after(match, free[step % free.length]) : step(match);
        if (next && !outcomeOf(next.board)) match = next;
      }
      expect(fromSaved(toSaved(match))).toEqual(match);
    }),
    { numRuns: 50 },
  );
});

test('an old save resumes with the right side to move, and can be undone to there', () => {
  const match = fromSaved({ x: 'Ann', o: 'Bob', turns: 'XO--X----' });
  expect(sideToMove(match.board)).toBe('O');
  expect(undo(match)).toBeUndefined();
  expect(undo(after(match, 8)).board).toEqual(match.board);
  expect(timeline(after(match, 8, 6)).map(({ board }) => board.turns)).toEqual([
    'XO--X----',
    'XO--X---O',
    'XO--X-X-O',
  ]);
  expect(botToMove(fromSaved({ x: 'bot-hard', o: 'Ann', turns: 'XO-------' }))).toBe('bot-hard');
});

test.each([
  [{ moves: [1, 0, 4] }, [], []],
  [{ moves: [4, 1, 4] }, [], []],
  [{ moves: [99], redo: [2] }, [], []],
  [{ moves: [0, 1, 4], redo: [4] }, [0, 1, 4], []],
  [{ moves: [0, 1, 4], redo: [2, 8] }, [0, 1, 4], []],
])('move lists that do not fit the board are dropped: %j', (lists, moves, toRedo) => {
  const match = fromSaved({ x: 'Ann', o: 'Bob', turns: 'XO--X----', ...lists });
  expect(match).toMatchObject({ board: { turns: 'XO--X----' }, moves, redo: toRedo });
});
