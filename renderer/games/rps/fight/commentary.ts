import { tally } from '../../../../core/rps/attacks';
import { runAfter } from '../../../../core/rps/classic';
import { isMode, isOver, ORACLE_ROUNDS, wonDuel, type Match } from '../../../../core/rps/match';
import { melody, type Sound } from '../../../audio/sound';
import { play } from '../../../audio/speaker';
import { t } from '../../../i18n/messages';
import { announce } from '../../../ui/announce';
import { describeRound } from '../strip';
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

function inTurn<const Line>(lines: [Line, ...Line[]], turn: number): Line {
  return lines[turn % lines.length] ?? lines[0];
}

/** What the character opposite says now. */
export function talk({ phase, match }: Showing): string {
  const who = enemyOf(match);

  const moment = momentOf(match);
  const isRun = isMode(match.contest);
  if (isOver(match))
    return !isRun && wonDuel(match) ? t(`rps.cast.${who}.defeat`) : t(`rps.cast.${who}.triumph`);
  if (!moment || moment.isLevelUp || phase === 'opening') {
    return isRun && who !== 'oracle' ? t(`rps.cast.${who}.hello`) : t(`rps.cast.${who}.boast`);
  }
  if (moment.outcome === 'draw') return t(`rps.cast.${who}.shrug`);
  const mood = moment.outcome === 'win' ? 'groans' : 'gloats';
  const times = tally(match.rounds)[moment.outcome];
  return who === 'oracle'
    ? t(`rps.cast.oracle.${mood}.${inTurn(['1', '2', '3'], times)}`)
    : t(`rps.cast.${who}.${mood}.${inTurn(['1', '2'], times)}`);
}

function standingSpoken({ contest, rounds }: Match): string {
  if (isMode(contest)) {
    const { score, lives, enemyLives } = runAfter(rounds, contest);
    return t('rps.fight.runSpoken', { score, lives, theirs: enemyLives });
  }
  const { win, loss } = tally(rounds);
  const left =
    contest === 'oracle'
      ? ` ${t('rps.fight.roundsLeft', { rounds: ORACLE_ROUNDS - rounds.length })}`
      : '';
  return t('rps.fight.duelSpoken', { wins: win, losses: loss }) + left;
}

function introduction(showing: Showing): string {
  const { contest, rounds } = showing.match;
  const name = t(`rps.cast.${enemyOf(showing.match)}.name`);
  const words = talk(showing);
  return isMode(contest)
    ? t('rps.fight.levelSays', { level: runAfter(rounds, contest).level, name, words })
    : t('rps.fight.says', { name, words });
}

/** Tells the ear what the picture shows: a sound, and a line for a screen reader. */
export function comment(showing: Showing): void {
  const { phase, match } = showing;
  const moment = momentOf(match);
  if (phase === 'opening') {
    announce(`${introduction(showing)} ${standingSpoken(match)} ${t('rps.fight.faceDownSpoken')}`);
  } else if (phase === 'shaking') {
    play(SOUNDS.shake);
  } else if (phase === 'revealed' && moment) {
    play(SOUNDS[moment.isLevelUp ? 'levelUp' : moment.outcome]);
    const newcomer = moment.isLevelUp ? ` ${introduction(showing)}` : '';
    announce(`${describeRound(moment.round)}${newcomer} ${standingSpoken(match)}`);
  }
}
