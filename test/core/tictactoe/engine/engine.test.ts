import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  MARKS,
  afterMove,
  emptyBoard,
  freeCells,
  other,
  sideToMove,
} from '../../../../core/tictactoe/board';
import { CLUE_COUNT, clues, readClues } from '../../../../core/tictactoe/engine/clues';
import { Engine } from '../../../../core/tictactoe/engine/engine';
import { NO_CELL, Position } from '../../../../core/tictactoe/engine/position';
import { DECIDED } from '../../../../core/tictactoe/engine/score';
import { estimate } from '../../../../core/tictactoe/engine/score';
import { FORK, LONE_OPEN_THREE, WIN } from '../../../../core/tictactoe/engine/threats';
import { solve } from '../../../../core/tictactoe/solver';
import { forkCells, winningCells } from '../../../../core/tictactoe/windows';
import {
  GOMOKU,
  convertsWin,
  deepWinForX,
  defends,
  hasDefence,
} from '../../../../scripts/sparring/tictactoe-fours';
import { anyBoard, anyRules } from '../positions';

const engine = new Engine();
const choose = (board, mover) => engine.choose(board, (seen) => seen >= 20_000, mover).cell;
const gomoku = (...cells) => cells.reduce(afterMove, emptyBoard(GOMOKU));

test('counted shapes give the winning cells and forks that the windows do', () => {
  fc.assert(
    fc.property(anyBoard(fc.oneof(anyRules(3, 8), anyRules()), 120), (board) => {
      const position = new Position(board);
      for (const [side, mark] of MARKS.entries()) {
        const having = (threat) =>
          freeCells(board).filter((cell) => position.threatAt(cell, side) === threat);
        const wins = winningCells(board, mark);
        expect(having(WIN)).toEqual(wins);
        expect(position.count(side, WIN)).toBe(wins.length);
        if (wins.length === 0) expect(having(FORK)).toEqual(forkCells(board, mark));
      }
    }),
    { numRuns: 60 },
  );
});

test('the forcing moves that a position lists are those with an open three or more', () => {
  fc.assert(
    fc.property(anyBoard(anyRules(), 120), fc.nat(1), (board, side) => {
      const position = new Position(board);
      const listed = [position.nextForcing(side)];
      while (listed.at(-1) !== NO_CELL) listed.push(position.nextForcing(side, listed.at(-1)));
      const isForcing = (cell) => position.threatAt(cell, side) >= LONE_OPEN_THREE;
      expect(listed).toEqual([...freeCells(board).filter(isForcing), NO_CELL]);
    }),
    { numRuns: 60 },
  );
});

test('clues are the same in a mirror, and change sides with the move', () => {
  const cluesOf = (position) => [...clues.subarray(0, readClues(position))].sort((a, b) => a - b);
  const cells = [112, 113, 98, 127, 128, 99, 141, 111];
  const position = new Position(gomoku(...cells));
  const found = cluesOf(position);
  expect(found.length).toBeGreaterThan(5);
  const mirrored = cells.map((cell) => cell + 14 - 2 * (cell % 15));
  expect(cluesOf(new Position(gomoku(...mirrored)))).toEqual(found);
  position.pass();
  const swapped = found.map((clue) => (clue + CLUE_COUNT / 2) % CLUE_COUNT);
  expect(cluesOf(position)).toEqual(swapped.sort((a, b) => a - b));
});

test('a move gives what counting afresh does, and taking it back leaves no trace', () => {
  const stateOf = (position) => [
    position.patterns.join(),
    estimate(position),
    position.slotHash,
    position.checkHash,
  ];
  fc.assert(
    fc.property(anyBoard(), fc.nat(), (board, pick) => {
      const cell = freeCells(board)[pick % freeCells(board).length];
      const position = new Position(board);
      const before = stateOf(position);
      position.play(cell);
      expect(stateOf(position)).toEqual(stateOf(new Position(afterMove(board, cell))));
      position.takeBack(cell);
      expect(stateOf(position)).toEqual(before);
    }),
    { numRuns: 40 },
  );
});

test('on boards that the solver knows, a win or loss that the search claims is real', () => {
  fc.assert(
    fc.property(anyBoard(fc.constant({ size: 4, line: 3 }), 10), (board) => {
      const mover = sideToMove(board);
      const { cell, score } = engine.choose(board, (seen) => seen >= 5000);
      const { outcome } = solve(board);
      if (Math.abs(score) > DECIDED) expect(outcome).toBe(score > 0 ? mover : other(mover));
      expect(solve(afterMove(board, cell)).outcome).toBe(outcome);
    }),
  );
});

test('a forced move is made without searching', () => {
  const never = () => expect.unreachable();
  const fourInARow = [110, 109, 111, 0, 112, 2, 113];
  expect(engine.choose(gomoku(...fourInARow), never).cell).toBe(114);
  expect(engine.choose(gomoku(...fourInARow, 4), never).cell).toBe(114);
});

test('told to stop at once, it asks no more and still meets an open three', () => {
  let asked = 0;
  const { cell } = engine.choose(gomoku(111, 0, 112, 14, 113), () => ++asked > 0);
  expect([110, 114]).toContain(cell);
  expect(asked).toBe(1);
});

test.each([2, 8, 13])('it finds and stops a win by eight or more fours (seed %i)', (seed) => {
  const board = deepWinForX(seed);
  expect(convertsWin(board, choose)).toBe(true);
  expect(hasDefence(board)).toBe(true);
  expect(defends(board, choose)).toBe(true);
});
