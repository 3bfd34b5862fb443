import type { Party } from '../party/seats';
import { createRandom, shuffled } from '../random';
import { MARKS, outcomeOf, type Board, type Mark } from './board';
import { EVEN, robotRival, type BotRival } from './bots/rivals';
import { startingBoard } from './head-start';

/** Room for a head start, and still over in about a minute. */
const EDGE_RULES = { size: 6, line: 4 };
/** Between equals: here, unlike on the bigger board, moving first does not force a win. */
const LEVEL_RULES = { size: 5, line: 4 };
const HEAD_START = { mark: 'X', marks: 2 } as const;

/** On the even bot's ladder: Easy, and Medium. */
const STAND_IN_RUNGS = { helpingHand: 1, least: 2 };
export const CUP_POINTS = { win: 2, tie: 1, loss: 0 };

/** Who plays one mark. A robot's seat has both; the odd seat's opponent has only the bot. */
export interface CupSide {
  seat?: number;
  bot?: BotRival;
}

export interface CupBoard {
  start: Board;
  sides: Record<Mark, CupSide>;
}

/**
 * A cup round: lots pair the seats on one board or two. An odd seat meets the even bot at its own
 * strength, which `rungOf` gives. A seat that alone has the helping hand begins, with a head start.
 */
export function cupBoards(
  seats: Party,
  seed: number,
  rungOf: (seat: number) => number,
): CupBoard[] {
  const hasHand = (seat: number): boolean => seats[seat]!.assistance.helpingHand;
  const sideOf = (seat: number): CupSide => {
    const { robot } = seats[seat]!;
    return robot ? { seat, bot: robotRival(robot) } : { seat };
  };

  function against(first: number, second: number): CupBoard {
    const [x, o] = hasHand(second) && !hasHand(first) ? [second, first] : [first, second];
    const hasEdge = hasHand(x) && !hasHand(o);
    const start = hasEdge ? startingBoard(EDGE_RULES, HEAD_START) : startingBoard(LEVEL_RULES);
    return { start, sides: { X: sideOf(x), O: sideOf(o) } };
  }

  function alone(seat: number): CupBoard {
    const { helpingHand, least } = STAND_IN_RUNGS;
    const rung = hasHand(seat) ? helpingHand : Math.max(least, rungOf(seat));
    const X = sideOf(seat);
    return {
      start: startingBoard(LEVEL_RULES),
      sides: { X, O: { bot: X.bot ?? { ...EVEN, rung } } },
    };
  }

  const order = shuffled(createRandom(seed), [...seats.keys()]);
  return order.flatMap((seat, place) => {
    if (place % 2 === 1) return [];
    const next = order[place + 1];
    return next === undefined ? alone(seat) : against(seat, next);
  });
}

/** By seat, from where each of the boards ended. */
export function cupPoints(boards: readonly CupBoard[], ends: readonly Board[]): number[] {
  const points: number[] = [];
  for (const [index, { sides }] of boards.entries()) {
    const outcome = outcomeOf(ends[index]!);
    for (const mark of MARKS) {
      const { seat } = sides[mark];
      const result = outcome === 'tie' ? outcome : outcome === mark ? 'win' : 'loss';
      if (seat !== undefined) points[seat] = CUP_POINTS[result];
    }
  }
  return points;
}
