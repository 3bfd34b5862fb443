import { nextFloat, nextInt, type Random } from '../../core/random';
import { afterMove, emptyBoard, outcomeOf, type Board } from '../../core/tictactoe/board';
import { easyMove } from '../../core/tictactoe/bots/levels';
import { Budget } from '../../core/tictactoe/engine/budget';
import { Engine } from '../../core/tictactoe/engine/engine';
import { Fours } from '../../core/tictactoe/engine/fours';
import { MoveList } from '../../core/tictactoe/engine/moves';
import { NO_CELL, Position } from '../../core/tictactoe/engine/position';
import { FORK, WIN } from '../../core/tictactoe/engine/threats';

const RULES = { size: 15, line: 5 };
const POSITIONS_A_SEARCH = 2000;
const LONGEST_GAME = 70;
/** The share of moves that stray, and the score at which a game is no longer worth following. */
const STRAYING = 0.6;
const LOPSIDED = 450;
const WORST_RANK_PLAYED = 12;

/** A quiet position, and what a short search says that it is worth. */
export interface Sample {
  position: Position;
  score: number;
  /** The search's move. */
  cell: number;
}

const engine = new Engine();
const enough = (seen: number): boolean => seen >= POSITIONS_A_SEARCH;
const soon = (seen: number): boolean => seen >= POSITIONS_A_SEARCH / 4;

/** One of the moves that a search would try, the likelier ones more often. */
function plausibleMove(position: Position, random: Random): number {
  const moves = new MoveList(position, new Int16Array(position.patterns.length));
  const rank = nextFloat(random) ** 2 * WORST_RANK_PLAYED;
  let cell = moves.first(NO_CELL);
  for (let given = 1; given <= rank; given++) cell = moves.next(given);
  return cell;
}

function isQuiet(position: Position): boolean {
  if (position.has(0, FORK) || position.has(1, FORK)) return false;
  return new Fours(position, new Budget(enough)).quick() === 0;
}

/**
 * Samples along one game of the engine against itself, which often strays to a plausible move. A
 * search mostly meets such positions, and weights fitted to well-played games alone play worse.
 */
function* sampleGame(random: Random): Iterable<Sample> {
  const anywhere = (): number => 2 + nextInt(random, RULES.size - 4);
  let board = afterMove(emptyBoard(RULES), anywhere() * RULES.size + anywhere());
  for (let left = 2 + nextInt(random, 5); left > 0; left--) {
    board = afterMove(board, easyMove(board, random));
  }
  /** Where the game goes on when a stray move has lost it. */
  let sound: Board | undefined;
  for (let move = 0; move < LONGEST_GAME && !outcomeOf(board); move++) {
    const position = new Position(board);
    const isSample = isQuiet(position);
    const { cell, score } = engine.choose(board, isSample ? enough : soon);
    if (isSample) yield { position, score, cell };
    if (Math.abs(score) > LOPSIDED) {
      if (!sound) return;
      [board, sound] = [sound, undefined];
      continue;
    }
    const best = afterMove(board, cell);
    const isFree = !position.has(position.side ^ 1, WIN);
    const stray =
      isFree && nextFloat(random) < STRAYING ? plausibleMove(position, random) : NO_CELL;
    if (stray === NO_CELL) board = best;
    else [board, sound] = [afterMove(board, stray), best];
  }
}

/** At least so many, from game after game. */
export function* samples(wanted: number, random: Random): Iterable<Sample> {
  for (let made = 0; made < wanted;) {
    for (const sample of sampleGame(random)) {
      made++;
      yield sample;
    }
  }
}
