import type { Budget } from './budget';
import type { ForcedWin } from './fours';
import type { Position } from './position';
import { DECIDED, VICTORY } from './score';
import { MOVE, reduction, type Search } from './search';
import type { Threes } from './threes';

const DEEPEST = 40;
/** After each depth, these shares of the positions seen so far go to wins by threes. */
const ATTACK_SHARE = 0.08;
const DEFENCE_SHARE = 0.15;
/** From some depth on, a score is seldom further than this from the one before. */
const DRIFT = 50;
const STEADY_DEPTH = 3 * MOVE;

export interface EngineChoice {
  cell: number;
  /** For the side to move; see score.ts. */
  score: number;
  /** The score rests on forced moves alone, with no answer skipped. */
  proved: boolean;
}

interface Searches {
  position: Position;
  budget: Budget;
  search: Search;
  threes: Threes;
}

export function winningChoice({ cell, length }: ForcedWin): EngineChoice {
  return { cell, score: VICTORY - (2 * length - 1), proved: true };
}

/** The opponent's win by threes after this move, if one is found. */
function refutationOf(cell: number, { position, budget, threes }: Searches): ForcedWin | undefined {
  position.play(cell);
  const win = threes.find(DEFENCE_SHARE * budget.seen);
  position.takeBack(cell);
  return win;
}

/** A search between narrow bounds is quicker, so it is tried first. */
function scoreAgain(search: Search, { cell, score: last }: EngineChoice, depth: number): number {
  if (depth >= STEADY_DEPTH && Math.abs(last) < DECIDED) {
    const score = search.scoreMove(cell, depth, 0, last - DRIFT, last + DRIFT);
    if (Math.abs(score - last) < DRIFT) return score;
  }
  return search.scoreMove(cell, depth, 0, -VICTORY, VICTORY);
}

/**
 * Searches one move deeper each time round, starting from the best move so far. A win by threes
 * lies far beyond that depth, so it is looked for apart: one's own, and one against the best move.
 */
export function deepen(searches: Searches, cells: number[], unsearched: number): EngineChoice {
  const { search, budget, threes } = searches;
  let choice = { cell: cells[0]!, score: unsearched, proved: false };
  let order = cells;
  /** Of the moves that lose by threes, the one that holds out longest. */
  let stoutest: EngineChoice | undefined;
  for (let depth = MOVE; depth <= DEEPEST * MOVE;) {
    const lost = new Set<number>();
    let alpha = -VICTORY;
    for (const [index, cell] of order.entries()) {
      const rest = depth - MOVE;
      const score =
        index === 0
          ? scoreAgain(search, choice, rest)
          : search.challenge(cell, rest, reduction(depth, index) >> 1, 0, alpha, VICTORY);
      if (budget.spent) {
        // A move that is not yet refuted is a better try than one that is known to lose.
        return lost.has(choice.cell) ? { cell, score: unsearched, proved: false } : choice;
      }
      if (score < -DECIDED) lost.add(cell);
      if (score > alpha) {
        alpha = score;
        choice = { cell, score, proved: false };
      }
    }
    if (choice.score < -DECIDED)
      return stoutest && stoutest.score > choice.score ? stoutest : choice;
    const win = threes.find(ATTACK_SHARE * budget.seen);
    if (win && winningChoice(win).score >= choice.score) return winningChoice(win);
    if (choice.score > DECIDED) return choice;

    const best = choice.cell;
    const others = order.filter((cell) => cell !== best && !lost.has(cell));
    const refutation = refutationOf(best, searches);
    if (refutation) {
      const score = 2 * refutation.length - VICTORY;
      if (!stoutest || score > stoutest.score) stoutest = { ...choice, score };
      if (others.length === 0) return stoutest;
      [order, choice] = [others, { cell: others[0]!, score: unsearched, proved: false }];
    } else {
      if (others.length === 0 && depth >= 4 * MOVE) break;
      order = [best, ...others];
      depth += MOVE;
    }
  }
  return choice;
}
