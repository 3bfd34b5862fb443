import { beginCup, nextRound, withResult, type Cup, type Entrant } from '../../../core/cup/cup';
import { AVATARS } from '../../../core/settings';

export function entrants(...who: (string | null | Partial<Entrant>)[]): Entrant[] {
  return who.map((one, seat) => ({
    name: null,
    avatar: AVATARS[seat],
    helped: false,
    plays: 'mouse',
    ...(typeof one === 'string' ? { name: one } : one),
  }));
}

/** Plays on until `rounds` have been played, or to the end. `score` gives a seat's points. */
export function played(who: Entrant[], score: (seat: number) => number, rounds = Infinity): Cup {
  let cup = beginCup(who, 7);
  while (nextRound(cup) && cup.results.length < rounds) {
    cup = withResult(cup, nextRound(cup).seats.map(score));
  }
  return cup;
}
