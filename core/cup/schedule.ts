import type { Game } from '../games';

export const FEWEST_SEATS = 2;
export const MOST_SEATS = 4;

export interface Round {
  game: Game;
  /** Who plays. In tic-tac-toe the first of them moves first. */
  seats: readonly number[];
}

const race = (count: number): Round => ({
  game: 'harvest',
  seats: Array.from({ length: count }, (_, seat) => seat),
});
const duel = (...seats: [number, number]): Round => ({ game: 'rps', seats });
const board = (...seats: [number, number]): Round => ({ game: 'tictactoe', seats });

/**
 * Nine rounds of about a minute. Every seat plays each game equally often, meets every other
 * equally often, and moves first as often as second. A stored cup counts on these tables.
 */
// prettier-ignore
const SCHEDULES: Partial<Record<number, readonly Round[]>> = {
  2: [race(2), duel(0, 1), board(0, 1), race(2), duel(1, 0), board(1, 0), race(2), duel(0, 1), race(2)],
  3: [race(3), duel(0, 1), board(1, 2), duel(2, 0), race(3), board(0, 1), duel(1, 2), board(2, 0), race(3)],
  4: [race(4), duel(0, 2), duel(1, 3), board(0, 1), board(2, 3), race(4), board(1, 2), board(3, 0), race(4)],
};

export function scheduleFor(seats: number): readonly Round[] {
  return SCHEDULES[seats] ?? [];
}
