import {
  ATTACKS,
  counterTo,
  outcomeOf,
  OUTCOMES,
  victimOf,
  type Attack,
  type Outcome,
  type Round,
} from './attacks';

/** How an attack stands to an earlier one: the same, the one that beats it, or the one it beats. */
export const SHIFTS = ['same', 'counter', 'victim'] as const;
export type Shift = (typeof SHIFTS)[number];

export type Pattern =
  | { kind: 'favourite'; attack: Attack }
  /** From the player's own last attack. */
  | { kind: 'shift'; shift: Shift }
  /** From the enemy's last attack. */
  | { kind: 'reply'; shift: Shift }
  | { kind: 'shift-after'; outcome: Outcome; shift: Shift }
  | { kind: 'attack-after'; outcome: Outcome; held: Attack; attack: Attack };

/** A pattern seen `times` in `chances`, too far from one in three to be luck. */
export type Habit = Pattern & { times: number; chances: number };

export interface HabitReport {
  throws: number;
  attacks: Record<Attack, number>;
  shiftsAfter: Record<Outcome, Record<Shift, number>>;
  /** At most two, the surest first. */
  habits: Habit[];
}

/** The chance that a report on random play claims anything, shared out among all its tests. */
const FALSE_CLAIM_RATE = 0.05;
const MOST_HABITS = 2;

/** A throw with the round before it in the same match. */
interface Step {
  last: Round;
  attack: Attack;
}

function shiftBetween(earlier: Attack, later: Attack): Shift {
  if (later === counterTo(earlier)) return 'counter';
  return later === victimOf(earlier) ? 'victim' : 'same';
}

function countOf<Key extends string>(keys: readonly Key[], seen: Key[]): Record<Key, number> {
  const counts = keys.map((key) => [key, seen.filter((one) => one === key).length]);
  return Object.fromEntries(counts) as Record<Key, number>;
}

/** The exact chance that a random player lands at least as far out, on the same side of a third. */
function tailChance(times: number, chances: number): number {
  const [from, to] = times * 3 > chances ? [times, chances] : [0, times];
  let logTerm = chances * Math.log(2 / 3);
  let sum = 0;
  for (let hits = 0; hits <= to; hits++) {
    if (hits >= from) sum += Math.exp(logTerm);
    logTerm += Math.log((chances - hits) / (2 * (hits + 1)));
  }
  return sum;
}

/** One candidate for each of the three choices in a situation. */
function candidates<Key extends string>(
  keys: readonly Key[],
  seen: Key[],
  pattern: (key: Key) => Pattern,
): Habit[] {
  const counts = countOf(keys, seen);
  return keys.map((key) => ({ ...pattern(key), times: counts[key], chances: seen.length }));
}

export function isAvoidance({ times, chances }: Habit): boolean {
  return times * 3 < chances;
}

const ownShift = ({ last, attack }: Step): Shift => shiftBetween(last.player, attack);

function stepsAfter(outcome: Outcome, steps: Step[]): Step[] {
  return steps.filter(({ last }) => outcomeOf(last) === outcome);
}

/** Every test that is made, by family. */
function families(attacks: Attack[], steps: Step[]): Habit[][] {
  const replies = steps.map(({ last, attack }) => shiftBetween(last.enemy, attack));
  return [
    candidates(ATTACKS, attacks, (attack) => ({ kind: 'favourite', attack })),
    candidates(SHIFTS, steps.map(ownShift), (shift) => ({ kind: 'shift', shift })),
    candidates(SHIFTS, replies, (shift) => ({ kind: 'reply', shift })),
    OUTCOMES.flatMap((outcome) =>
      candidates(SHIFTS, stepsAfter(outcome, steps).map(ownShift), (shift) => ({
        kind: 'shift-after',
        outcome,
        shift,
      })),
    ),
    OUTCOMES.flatMap((outcome) =>
      ATTACKS.flatMap((held) => {
        const next = stepsAfter(outcome, steps)
          .filter(({ last }) => last.player === held)
          .map(({ attack }) => attack);
        return candidates(ATTACKS, next, (attack) => ({
          kind: 'attack-after',
          outcome,
          held,
          attack,
        }));
      }),
    ),
  ];
}

/** The surest habit of each family that passes a two-sided test with Bonferroni's correction. */
function realHabits(tested: Habit[][]): Habit[] {
  return tested
    .flatMap((family) =>
      family
        .map((habit) => ({
          habit,
          doubt: 2 * tailChance(habit.times, habit.chances) * family.length * tested.length,
        }))
        .filter(({ doubt }) => doubt <= FALSE_CLAIM_RATE)
        .sort((a, b) => a.doubt - b.doubt)
        .slice(0, 1),
    )
    .sort((a, b) => a.doubt - b.doubt)
    .slice(0, MOST_HABITS)
    .map(({ habit }) => habit);
}

/** How predictable the player was over these matches. */
export function reportHabits(matches: readonly (readonly Round[])[]): HabitReport {
  const attacks = matches.flat().map(({ player }) => player);
  const steps = matches.flatMap((rounds) =>
    rounds.slice(1).map(({ player }, index) => ({ last: rounds[index]!, attack: player })),
  );
  const shifts = (outcome: Outcome): Record<Shift, number> =>
    countOf(SHIFTS, stepsAfter(outcome, steps).map(ownShift));
  return {
    throws: attacks.length,
    attacks: countOf(ATTACKS, attacks),
    shiftsAfter: { win: shifts('win'), draw: shifts('draw'), loss: shifts('loss') },
    habits: realHabits(families(attacks, steps)),
  };
}
