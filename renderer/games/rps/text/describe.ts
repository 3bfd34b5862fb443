import { tally } from '../../../../core/rps/attacks';
import { runAfter } from '../../../../core/rps/classic';
import { isMode, type Contest, type Match } from '../../../../core/rps/match';
import { cast } from './cast';
import { t } from './strings';

export function contestName(contest: Contest): string {
  return isMode(contest) ? t.modes[contest] : cast[contest].name;
}

/** Where a match stands, in a few words. */
export function standing({ contest, rounds }: Match): string {
  if (isMode(contest)) {
    const { level, score } = runAfter(rounds, contest);
    return t.runStands(level, score);
  }
  const { win, loss } = tally(rounds);
  return `${win}\u00a0:\u00a0${loss}`;
}
