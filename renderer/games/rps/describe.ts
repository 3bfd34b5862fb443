import { tally } from '../../../core/rps/attacks';
import { runAfter } from '../../../core/rps/classic';
import { isMode, type Contest, type Match } from '../../../core/rps/match';
import { t } from '../../i18n/messages';

export function contestName(contest: Contest): string {
  return isMode(contest) ? t(`rps.modes.${contest}`) : t(`rps.cast.${contest}.name`);
}

/** Where a match stands, in a few words. */
export function standing({ contest, rounds }: Match): string {
  if (isMode(contest)) {
    const { level, score } = runAfter(rounds, contest);
    return t('rps.runStands', { level, score });
  }
  const { win, loss } = tally(rounds);
  return `${win}\u00a0:\u00a0${loss}`;
}
