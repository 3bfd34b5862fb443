import type { Game } from '../games';
import { createRandom, pick, type Random, shuffled } from '../random';

/** The jobs that Harvest's races are run on. */
export const RACES = ['gather', 'ripen', 'haul', 'chicks', 'market'] as const;
export type RaceJob = (typeof RACES)[number];

export const ROUND_KINDS = [...RACES, 'boss', 'rps', 'tictactoe'] as const;
export type RoundKind = (typeof ROUND_KINDS)[number];

export const CUP_LENGTHS = ['short', 'middle', 'long'] as const;
export type CupLength = (typeof CUP_LENGTHS)[number];

/** A round takes about a minute, with all that is read and pressed round it. */
export const CUP_ROUNDS: Record<CupLength, number> = { short: 5, middle: 9, long: 14 };
export const CUP_MINUTES: Record<CupLength, number> = { short: 5, middle: 10, long: 15 };

export const gameOf = (kind: RoundKind): Game =>
  kind === 'rps' || kind === 'tictactoe' ? kind : 'harvest';

/** Each of the two table games has about a fifth of the rounds, and the races share out the jobs. */
function kindsFor(random: Random, rounds: number): RoundKind[] {
  const atTable = Math.round(rounds / 5);
  const jobs = shuffled(random, RACES);
  return [
    'boss',
    ...Array<RoundKind>(atTable).fill('rps'),
    ...Array<RoundKind>(atTable).fill('tictactoe'),
    ...Array.from({ length: rounds - 1 - 2 * atTable }, (_, race) => jobs[race % jobs.length]!),
  ];
}

/**
 * No kind comes twice running. The boss is neither first, when nobody has found their keys, nor
 * last, when the cup is still to be won.
 */
function isWellOrdered(kinds: readonly RoundKind[]): boolean {
  return (
    kinds.every((kind, round) => kind !== kinds[round - 1]) &&
    kinds[0] !== 'boss' &&
    kinds.at(-1) !== 'boss'
  );
}

/** Draws a cup's rounds. */
export function drawSchedule(seed: number, length: CupLength): RoundKind[] {
  const random = createRandom(seed);
  const kinds = kindsFor(random, CUP_ROUNDS[length]);
  for (;;) {
    const order = shuffled(random, kinds);
    if (isWellOrdered(order)) return order;
  }
}

/** Fills a schedule of which some rounds have been played. */
export function drawRest(seed: number, played: readonly RoundKind[], rounds: number): RoundKind[] {
  const random = createRandom(seed);
  const schedule = [...played];
  while (schedule.length < rounds) {
    const unplayed = ROUND_KINDS.filter((kind) => !schedule.includes(kind) && kind !== 'boss');
    const others = RACES.filter((kind) => kind !== schedule.at(-1));
    schedule.push(pick(random, unplayed.length > 0 ? unplayed : others));
  }
  return schedule;
}

/** The bosses that a child can join in on at once. */
const SHARED_BOSSES = ['catfish', 'owl'] as const;

export const sharedBossFor = (roundSeed: number): (typeof SHARED_BOSSES)[number] =>
  pick(createRandom(roundSeed), SHARED_BOSSES);
