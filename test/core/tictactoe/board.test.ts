import { expect, test } from 'vitest';
import {
  CLASSIC,
  afterMove,
  emptyBoard,
  freeCells,
  outcomeOf,
  sideToMove,
  validRules,
  winningLines,
} from '../../../core/tictactoe/board';
import { cellName, cellNamed } from '../../../core/tictactoe/notation';
import { CLASSIC_POSITIONS, classic, tally } from './positions';

test('X always moves first', () => {
  expect(sideToMove(emptyBoard(CLASSIC))).toBe('X');
  expect(sideToMove(classic('----X----'))).toBe('O');
});

test.each([
  ['XXXOO----', 'X', [[0, 1, 2]]],
  ['XO-XO--OX', 'O', [[1, 4, 7]]],
  ['OOX-X-X--', 'X', [[2, 4, 6]]],
  [
    'XXXXOOXOO',
    'X',
    [
      [0, 1, 2],
      [0, 3, 6],
    ],
  ],
  ['XOXXOOOXX', 'tie', []],
  ['XOXXOOOX-', undefined, []],
])('%s ends in %s', (turns, outcome, lines) => {
  expect(outcomeOf(classic(turns))).toBe(outcome);
  expect(winningLines(classic(turns))).toEqual(lines);
});

test('a longer line wins too, and no line wraps round the edge', () => {
  const board = (start) => ({ size: 7, line: 4, turns: start.padEnd(49, '-') });
  expect(winningLines(board('-XXXXX-'))).toEqual([[1, 2, 3, 4, 5]]);
  expect(outcomeOf(board('-----XXXX'))).toBeUndefined();
  expect(outcomeOf(board('-X-----X-----X-----X'))).toBeUndefined();
});

test('boards run from 3 to 19, with lines that fit them', () => {
  const isValid = ([size, line]) => validRules({ size, line });
  expect(
    [
      [3, 3],
      [19, 3],
      [19, 19],
    ].every(isValid),
  ).toBe(true);
  expect(
    [
      [2, 2],
      [20, 5],
      [4, 5],
      [5, 2],
      [4.5, 3],
      [NaN, 3],
    ].some(isValid),
  ).toBe(false);
});

test('3×3 has 5,478 positions, 765 up to symmetry, and 958 final boards', () => {
  const moved = (order) => (turns) => [...order].map((cell) => turns[cell]).join('');
  const [turn, mirror] = [moved('630741852'), moved('210543876')];
  const leastImage = ({ turns }) =>
    [turns, turn(turns), turn(turn(turns)), turn(turn(turn(turns)))]
      .flatMap((image) => [image, mirror(image)])
      .sort()[0];
  expect(CLASSIC_POSITIONS).toHaveLength(5478);
  expect(new Set(CLASSIC_POSITIONS.map(leastImage)).size).toBe(765);
  expect(tally(CLASSIC_POSITIONS.map(outcomeOf).filter(Boolean))).toEqual({
    X: 626,
    O: 316,
    tie: 16,
  });
});

test('3×3 has 255,168 games', () => {
  // Positions are listed by their number of moves, so each is complete before it is extended.
  const paths = new Map([[CLASSIC_POSITIONS[0].turns, 1]]);
  const games = { X: 0, O: 0, tie: 0 };
  for (const board of CLASSIC_POSITIONS) {
    const outcome = outcomeOf(board);
    if (outcome) games[outcome] += paths.get(board.turns);
    for (const cell of outcome ? [] : freeCells(board)) {
      const { turns } = afterMove(board, cell);
      paths.set(turns, (paths.get(turns) ?? 0) + paths.get(board.turns));
    }
  }
  expect(games).toEqual({ X: 131_184, O: 77_904, tie: 46_080 });
});

test('cells are numbered row by row, and named by coordinates on bigger boards', () => {
  const big = { size: 15, line: 5 };
  expect([0, 2, 3, 8].map((cell) => cellName(CLASSIC, cell))).toEqual(['1', '3', '4', '9']);
  expect([0, 112, 224].map((cell) => cellName(big, cell))).toEqual(['a1', 'h8', 'o15']);
  expect(['h8', ' H 8', 'р8'].map((typed) => cellNamed(big, typed))).toEqual([112, 112, 112]);
  for (const typed of ['', 'p1', 'a0', 'a16', '8h', 'я1'])
    expect(cellNamed(big, typed)).toBeUndefined();
});
