import { counterTo, victimOf, type Round } from '../../../core/rps/attacks';
import type { Contest, Match } from '../../../core/rps/match';

const ENEMY = { W: victimOf('stone'), D: 'stone', L: counterTo('stone') } as const;

/** Rounds that the player won, drew and lost, as `W`, `D` and `L`. */
export function rounds(script: string): Round[] {
  return [...script].map((letter) => ({ player: 'stone', enemy: ENEMY[letter as 'W'] }));
}

export function matchOf(contest: Contest, script: string): Match {
  return { contest, rounds: rounds(script), faceDown: 'paper', random: { state: 1 } };
}
