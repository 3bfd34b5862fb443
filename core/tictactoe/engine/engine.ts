import {
  EMPTY,
  afterMove,
  emptyBoard,
  freeCells,
  outcomeOf,
  sideToMove,
  type Board,
  type Mark,
  type BoardRules,
} from '../board';
import { byWorth } from '../windows';
import { Budget, type ShouldStop } from './budget';
import { deepen, winningChoice, type EngineChoice } from './deepen';
import { Fours } from './fours';
import type { Grid } from './grid';
import { priorityOf } from './moves';
import { Position } from './position';
import { DECIDED, VICTORY, estimate } from './score';
import { Search } from './search';
import { PositionTable } from './table';
import { LONE_FOUR, WIN } from './threats';
import { Threes } from './threes';

const FIRST_MOVES = 40;
const WARM_UP_MOVES = 14;
const WARM_UP_POSITIONS = 1000;

/** Chooses moves on any board. What it learns in one search speeds up the next. */
export class Engine {
  private table = new PositionTable();
  private grid: Grid | undefined;

  /** Plays a few quick moves against itself, so that the first real one runs as compiled code. */
  warmUp(rules: BoardRules): void {
    let board = emptyBoard(rules);
    for (let move = 0; move < WARM_UP_MOVES && !outcomeOf(board); move++) {
      board = afterMove(board, this.choose(board, (seen) => seen > WARM_UP_POSITIONS).cell);
    }
  }

  /** `mover` is for positions set up by hand, where the count of marks does not tell it. */
  choose(board: Board, shouldStop: ShouldStop, mover: Mark = sideToMove(board)): EngineChoice {
    const position = new Position(board, mover);
    const { side, grid } = position;
    if (this.grid && this.grid !== grid) this.table = new PositionTable();
    this.grid = grid;

    if (position.count(side, WIN) > 0) {
      return { cell: position.find(side, WIN), score: VICTORY - 1, proved: true };
    }
    const budget = new Budget(shouldStop);
    const fours = new Fours(position, budget);
    const toBlock = position.count(side ^ 1, WIN);
    if (toBlock > 0) {
      const score = toBlock > 1 ? 2 - VICTORY : 0;
      return { cell: position.find(side ^ 1, WIN), score, proved: toBlock > 1 };
    }
    const win = fours.shortest();
    if (win) return winningChoice(win);

    const cells = byWorth(board, freeCells(board));
    if (cells.length === 1 || board.turns === EMPTY.repeat(grid.cellCount)) {
      return { cell: cells[0]!, score: 0, proved: false };
    }
    cells.sort((a, b) => priorityOf(position, b) - priorityOf(position, a));
    const search = new Search(position, this.table, fours, budget);
    const searches = { position, budget, search, threes: new Threes(position, fours, budget) };
    const defences = defencesAgainstFours(position, fours, budget, cells);
    if (!defences?.length) return deepen(searches, cells.slice(0, FIRST_MOVES), 0);

    // Fours of one's own only put the question off, so they are the last resort.
    const choice = deepen(searches, defences, estimate(position));
    const delays = cells.filter((cell) => position.threatAt(cell, side) >= LONE_FOUR);
    if (choice.score > -DECIDED || delays.length === 0) return choice;
    const delay = deepen(searches, delays, -VICTORY);
    return delay.score > -DECIDED ? delay : choice;
  }
}

/** The moves that take away the opponent's win by fours. Nothing if there is no such win. */
function defencesAgainstFours(
  position: Position,
  fours: Fours,
  budget: Budget,
  cells: readonly number[],
): number[] | undefined {
  const winsIfLeftAlone = (): boolean => {
    position.pass();
    const wins = fours.quick() > 0 || fours.any() > 0;
    position.pass();
    return wins;
  };
  if (!winsIfLeftAlone()) return undefined;

  const { side } = position;
  return cells.filter((cell) => {
    if (budget.spent) return false;
    position.play(cell);
    let loses;
    if (position.count(side, WIN) > 0) {
      const block = position.find(side, WIN);
      position.play(block);
      loses = winsIfLeftAlone();
      position.takeBack(block);
    } else {
      loses = fours.quick() > 0 || fours.any() > 0;
    }
    position.takeBack(cell);
    return !loses && !budget.spent;
  });
}
