import { createRandom, type Random } from '../random';
import { randomOpponent, tally, type Attack, type Opponent, type Round } from './attacks';
import { MODES, runAfter, type Mode } from './classic';
import { oracleOpponent } from './oracle/opponent';
import { LOSSES_ALLOWED, rivalOpponent, RIVALS, WINS_NEEDED, type Rival } from './rivals';

export const ORACLE_ROUNDS = 50;

/** All that can be played: a classic run in either mode, or a duel. */
export const CONTESTS = [...MODES, ...RIVALS, 'oracle'] as const;
export type Contest = (typeof CONTESTS)[number];
export type Duellist = Exclude<Contest, Mode>;

/** A run or a duel. Lives, points and the verdict all follow from its rounds. */
export interface Match {
  contest: Contest;
  rounds: Round[];
  /** The enemy's attack for the round to come. */
  faceDown: Attack;
  random: Random;
}

export function isMode(contest: Contest): contest is Mode {
  return MODES.some((mode) => mode === contest);
}

export function isRival(contest: Contest): contest is Rival {
  return RIVALS.some((rival) => rival === contest);
}

/** An opponent for one match. Only the Oracle has a use for `remembered` rounds of earlier duels. */
export function opponentFor(contest: Contest, remembered: readonly Round[] = []): Opponent {
  if (isMode(contest)) return randomOpponent;
  return contest === 'oracle' ? oracleOpponent(remembered) : rivalOpponent(contest);
}

export function startMatch(contest: Contest, seed: number, opponent: Opponent): Match {
  const random = createRandom(seed);
  return { contest, rounds: [], faceDown: opponent([], random), random };
}

/** Turns the face-down attack over against the player's, and lays down the next. */
export function play(match: Match, attack: Attack, opponent: Opponent): Match {
  if (isOver(match)) return match;
  const rounds = [...match.rounds, { player: attack, enemy: match.faceDown }];
  const random = { ...match.random };
  return { contest: match.contest, rounds, faceDown: opponent(rounds, random), random };
}

type Played = Pick<Match, 'contest' | 'rounds'>;

export function isOver({ contest, rounds }: Played): boolean {
  if (isMode(contest)) return runAfter(rounds, contest).lives <= 0;
  if (contest === 'oracle') return rounds.length >= ORACLE_ROUNDS;
  const { win, loss } = tally(rounds);
  return win >= WINS_NEEDED || loss >= LOSSES_ALLOWED;
}

/** Whether the player has won a finished duel. */
export function wonDuel({ contest, rounds }: Played): boolean {
  const { win, loss } = tally(rounds);
  return contest === 'oracle' ? win >= loss : win >= WINS_NEEDED;
}
