import { WARNING_TICKS, type Enemy } from '../../../core/harvest/enemies';
import type { Happening, Run } from '../../../core/harvest/run';
import { TICKS_PER_SECOND, ticksIn } from '../../../core/harvest/units';
import type { EffectName } from '../../audio/effects';
import { play } from '../../audio/speaker';

/** For this long before it wakes, a fox shows and sounds that it is about to. */
export const STIRRING_TICKS = ticksIn(0.8);
export const HURRY_SECONDS = 10;

const HAPPENINGS: Partial<Record<Happening['kind'], EffectName>> = {
  hit: 'hit',
  'shield-broken': 'shieldBroken',
  clock: 'clock',
  shield: 'shield',
  speed: 'speed',
};

function cueOf({ kind, phase, timer }: Enemy): EffectName | undefined {
  if (phase === 'warning' && timer === WARNING_TICKS) return kind === 'crow' ? 'caw' : 'sprout';
  return phase === 'asleep' && timer === STIRRING_TICKS ? 'yip' : undefined;
}

/** Plays what the last tick calls for. */
export function soundTick(run: Run): void {
  for (const { kind } of run.happenings) {
    const effect = HAPPENINGS[kind];
    // Each crop sounds a step higher.
    if (kind === 'crop') play('crop', { step: (run.combo || run.crops) - 1 });
    else if (effect) play(effect);
  }
  for (const enemy of run.enemies) {
    const cue = cueOf(enemy);
    if (cue) play(cue);
  }
  const seconds = run.ticksLeft / TICKS_PER_SECOND;
  if (Number.isInteger(seconds) && seconds > 0 && seconds <= HURRY_SECONDS) play('tick');
}
