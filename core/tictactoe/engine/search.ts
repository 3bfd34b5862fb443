import type { Budget } from './budget';
import { OR_TWO_THREES, type Fours } from './fours';
import { MoveList } from './moves';
import { NO_CELL, type Position } from './position';
import { DECIDED, VICTORY, estimate } from './score';
import { AT_LEAST, AT_MOST, EXACTLY, MISSING, type PositionTable } from './table';
import { FORK, LONE_FOUR, LONE_OPEN_THREE, WIN } from './threats';

/** Depth is counted in quarters, so that a nearly forced move can cost less than a free one. */
export const MOVE = 4;
const DEFENCE = 2;
/** How far past its depth the search goes on answering threats of a fork. */
const OVERTIME = -3 * MOVE;
const LONGEST_LINE = 90;
const WIDEST = 32;
/** What the estimate may lose or gain for each quarter of depth, and gain without a threat. */
const SWING = { down: 30, up: 50, upQuietly: 15 };
/** A four that prepares nothing only pushes bad news past the last move searched. */
const IDLE_FOUR_DEPTH = 4 * MOVE;
const LARGEST_BONUS = 120;

/** Moves that are tried late seldom turn out best, so they get a shallower look first. */
export function reduction(depth: number, index: number): number {
  if (index < 2 || depth < 2 * MOVE) return 0;
  return Math.round(2.4 * Math.log(depth / MOVE) * Math.log(index + 1));
}

/** Alpha-beta search with a principal variation, ending in searches for consecutive fours. */
export class Search {
  private readonly lists: MoveList[] = [];
  /** By ply: the move being searched there. */
  private readonly line: number[] = [];
  /** By `2 * cell + side`: how well a move has done elsewhere in this search. */
  private readonly bonuses: Int16Array;

  constructor(
    private readonly position: Position,
    private readonly table: PositionTable,
    private readonly fours: Fours,
    private readonly budget: Budget,
  ) {
    this.bonuses = new Int16Array(position.patterns.length);
  }

  /** The mover's score for `cell`. It means nothing once the budget is spent. */
  scoreMove(cell: number, depth: number, ply: number, alpha: number, beta: number): number {
    this.line[ply] = cell;
    this.position.play(cell);
    const score = -this.visit(depth, ply + 1, -beta, -alpha);
    this.position.takeBack(cell);
    return score;
  }

  /** Scores a move that is expected to be no better than `alpha`, cheaply unless it is. */
  challenge(
    cell: number,
    depth: number,
    cut: number,
    ply: number,
    alpha: number,
    beta: number,
  ): number {
    let score = this.scoreMove(cell, depth - cut, ply, alpha, alpha + 1);
    if (score > alpha && cut > 0) score = this.scoreMove(cell, depth, ply, alpha, alpha + 1);
    if (score > alpha && score < beta) score = this.scoreMove(cell, depth, ply, alpha, beta);
    return score;
  }

  private visit(depth: number, ply: number, alpha: number, beta: number): number {
    const { position, table } = this;
    const { side } = position;
    if (this.budget.tick()) return 0;
    if (position.count(side, WIN) > 0) return VICTORY - ply - 1;
    const toBlock = position.count(side ^ 1, WIN);
    if (toBlock > 1) return ply + 2 - VICTORY;
    if (toBlock === 1) return this.scoreMove(position.find(side ^ 1, WIN), depth, ply, alpha, beta);
    if (position.count(side, FORK) > 0) return VICTORY - ply - 3;
    if (alpha >= VICTORY - ply - 5) return alpha;

    const narrow = beta - alpha === 1;
    const entry = table.find(position);
    if (entry !== MISSING) {
      const score = table.score(entry, ply);
      const settles = table.bound(entry) & (score >= beta ? AT_LEAST : AT_MOST);
      const trusted = table.depth(entry) >= depth || Math.abs(score) > DECIDED;
      if (narrow && settles && trusted) return score;
    } else {
      const fours = this.fours.quick(OR_TWO_THREES);
      if (fours > 0) return VICTORY - ply - (2 * fours - 1);
    }

    const threatened = position.count(side ^ 1, FORK) > 0;
    if (depth <= (threatened ? OVERTIME : 0) || ply >= LONGEST_LINE) return estimate(position);
    let needsThreat = false;
    if (narrow && !threatened && Math.abs(beta) < DECIDED) {
      const standing = estimate(position);
      if (standing - SWING.down * depth >= beta) return standing;
      if (standing + SWING.up * depth <= alpha) return standing;
      needsThreat = standing + SWING.upQuietly * depth <= alpha;
      if (standing >= beta && depth >= 3 * MOVE && this.holdsAfterPass(depth, ply, beta)) {
        return beta;
      }
    }
    const favourite = entry === MISSING ? NO_CELL : table.move(entry);
    return this.tryMoves(favourite, threatened, needsThreat, depth, ply, alpha, beta);
  }

  /** An extra mark never hurts, so a position that is good without a move is good with one. */
  private holdsAfterPass(depth: number, ply: number, beta: number): boolean {
    this.line[ply] = NO_CELL;
    this.position.pass();
    const score = -this.visit(((depth * 3) >> 2) - 2 * MOVE, ply + 1, -beta, 1 - beta);
    this.position.pass();
    return score >= beta;
  }

  private tryMoves(
    favourite: number,
    threatened: boolean,
    needsThreat: boolean,
    depth: number,
    ply: number,
    alpha: number,
    beta: number,
  ): number {
    const { position } = this;
    const moves = (this.lists[ply] ??= new MoveList(position, this.bonuses));
    // Few moves are tried near the leaves, unless each of them loses.
    const width = Math.min(WIDEST, 4 + Math.max(0, depth >> 1));
    let best = -VICTORY;
    let bestCell = favourite;
    let bound = AT_MOST;
    for (let index = 0; index < (best > -DECIDED ? width : WIDEST); index++) {
      const cell =
        index === 0
          ? moves.first(favourite, ply < 2 ? NO_CELL : this.line[ply - 2])
          : moves.next(index);
      if (cell === NO_CELL) {
        if (index === 0) return 0;
        break;
      }
      const threat = position.threatAt(cell, position.side);
      const isFour = threat >= LONE_FOUR;
      if (best > -DECIDED) {
        if (threatened && isFour && depth <= MOVE) continue;
        if (threat === LONE_FOUR && depth <= IDLE_FOUR_DEPTH) continue;
        const isQuiet =
          Math.max(threat, position.threatAt(cell, position.side ^ 1)) < LONE_OPEN_THREE;
        if (needsThreat && isQuiet && index > 1) continue;
      }
      const rest = depth - (threatened && !isFour ? DEFENCE : MOVE);
      const score =
        index === 0
          ? this.scoreMove(cell, rest, ply, alpha, beta)
          : this.challenge(cell, rest, reduction(depth, index), ply, alpha, beta);
      if (this.budget.spent) return 0;
      best = Math.max(best, score);
      if (score <= alpha) continue;
      alpha = score;
      bestCell = cell;
      bound = score >= beta ? AT_LEAST : EXACTLY;
      if (score >= beta) {
        this.reward(moves, index, depth);
        break;
      }
    }
    this.table.store(position, ply, depth, best, bound, bestCell);
    return best;
  }

  private reward(moves: MoveList, bestIndex: number, depth: number): void {
    const rate = Math.min(0.5, Math.max(0, depth) / 64);
    for (let index = 0; index <= bestIndex; index++) {
      const slot = 2 * moves.givenAt(index) + this.position.side;
      const target = index === bestIndex ? LARGEST_BONUS : -LARGEST_BONUS;
      this.bonuses[slot]! += (target - this.bonuses[slot]!) * rate;
    }
  }
}
