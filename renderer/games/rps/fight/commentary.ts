import { tally } from '../../../../core/rps/attacks';
import { runAfter } from '../../../../core/rps/classic';
import { isMode, isOver, ORACLE_ROUNDS, wonDuel, type Match } from '../../../../core/rps/match';
import { melody, type Sound } from '../../../audio/sound';
import { play } from '../../../audio/speaker';
import { announce } from '../../../ui/announce';
import { describeRound } from '../strip';
import { cast } from '../text/cast';
import { f } from '../text/fight';
import { enemyOf, momentOf } from './moment';
import { SHAKE_MS, type Showing } from './session';

const thump = { wave: 'triangle', seconds: 0.07, loudness: 0.6 } as const;

const SOUNDS = {
  shake: melody([-14, -12, -10], SHAKE_MS / 3000, thump),
  win: melody([12, 19], 0.07, { wave: 'triangle' }),
  draw: melody([4, 4], 0.08, { seconds: 0.07, loudness: 0.5 }),
  loss: [{ pitch: -3, slideTo: -14, seconds: 0.28, wave: 'triangle' }],
  levelUp: melody([12, 16, 19, 24], 0.07, { wave: 'triangle' }),
} satisfies Record<string, Sound>;

/** What the character opposite says now. */
export function talk({ phase, match }: Showing): string {
  const who = enemyOf(match);
  const character = cast[who];
  const moment = momentOf(match);
  const isRun = isMode(match.contest);
  if (isOver(match)) return !isRun && wonDuel(match) ? character.defeat : character.triumph;
  if (!moment || moment.isLevelUp || phase === 'opening') {
    return isRun && who !== 'oracle' ? cast[who].hello : character.boast;
  }
  if (moment.outcome === 'draw') return character.shrug;
  const lines = moment.outcome === 'win' ? character.groans : character.gloats;
  return lines[tally(match.rounds)[moment.outcome] % lines.length] ?? '';
}

function standingSpoken({ contest, rounds }: Match): string {
  if (isMode(contest)) {
    const { score, lives, enemyLives } = runAfter(rounds, contest);
    return f.runSpoken(score, lives, enemyLives);
  }
  const { win, loss } = tally(rounds);
  const left = contest === 'oracle' ? ` ${f.roundsLeft(ORACLE_ROUNDS - rounds.length)}` : '';
  return f.duelSpoken(win, loss) + left;
}

function introduction(showing: Showing): string {
  const { contest, rounds } = showing.match;
  const level = isMode(contest) ? `${f.level} ${runAfter(rounds, contest).level}. ` : '';
  return `${level}${cast[enemyOf(showing.match)].name}: ${talk(showing)}`;
}

/** Tells the ear what the picture shows: a sound, and a line for a screen reader. */
export function comment(showing: Showing): void {
  const { phase, match } = showing;
  const moment = momentOf(match);
  if (phase === 'opening') {
    announce(`${introduction(showing)} ${standingSpoken(match)} ${f.faceDownSpoken}`);
  } else if (phase === 'shaking') {
    play(SOUNDS.shake);
  } else if (phase === 'revealed' && moment) {
    play(SOUNDS[moment.isLevelUp ? 'levelUp' : moment.outcome]);
    const newcomer = moment.isLevelUp ? ` ${introduction(showing)}` : '';
    announce(`${describeRound(moment.round)}${newcomer} ${standingSpoken(match)}`);
  }
}
