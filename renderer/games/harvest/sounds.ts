import { WARNING_TICKS, type Enemy } from '../../../core/harvest/enemies';
import type { Happening, Run } from '../../../core/harvest/run';
import { TICKS_PER_SECOND, ticksIn } from '../../../core/harvest/units';
import { melody, type Sound } from '../../audio/sound';
import { play } from '../../audio/speaker';

/** For this long before it wakes, a fox shows and sounds that it is about to. */
export const STIRRING_TICKS = ticksIn(0.8);
export const HURRY_SECONDS = 10;

/** Each crop sounds a step higher on a pentatonic scale. */
const CROP_PITCHES = [12, 14, 16, 19, 21];

export const START: Sound = melody([7, 12, 19], 0.06, { wave: 'triangle', loudness: 0.5 });
const TICK: Sound = [{ pitch: 28, seconds: 0.03, wave: 'triangle', loudness: 0.35 }];
const SPROUT: Sound = [{ pitch: -12, slideTo: -3, seconds: 0.18, loudness: 0.5 }];
const YIP: Sound = [0, 0.13].map((at) => ({ at, pitch: 14, slideTo: 23, seconds: 0.07 }));
const CAW: Sound = [0, 0.2].map((at) => ({
  at,
  pitch: 6,
  slideTo: 1,
  seconds: 0.14,
  wave: 'sawtooth',
  loudness: 0.28,
}));

const HAPPENINGS: Record<Exclude<Happening['kind'], 'crop'>, Sound> = {
  hit: [
    { pitch: 4, slideTo: -14, seconds: 0.28, wave: 'square', loudness: 0.3 },
    { pitch: -17, slideTo: -26, seconds: 0.2, loudness: 0.9 },
  ],
  'shield-broken': melody([31, 24, 17], 0.04, { wave: 'triangle', loudness: 0.5 }),
  clock: melody([24, 19, 24, 19], 0.07, { loudness: 0.5 }),
  shield: melody([0, 7, 12, 16], 0.05, { seconds: 0.3, loudness: 0.4 }),
  speed: [{ pitch: 0, slideTo: 31, seconds: 0.26, wave: 'triangle', loudness: 0.5 }],
};

function cropSound({ combo, crops }: Run): Sound {
  const pitch = CROP_PITCHES[((combo || crops) - 1) % CROP_PITCHES.length] ?? 0;
  return [
    { pitch: pitch - 17, slideTo: pitch, seconds: 0.05 },
    { pitch: pitch + 7, at: 0.05, seconds: 0.14, wave: 'triangle', loudness: 0.5 },
  ];
}

function cueOf({ kind, phase, timer }: Enemy): Sound | undefined {
  if (phase === 'warning' && timer === WARNING_TICKS) return kind === 'crow' ? CAW : SPROUT;
  return phase === 'asleep' && timer === STIRRING_TICKS ? YIP : undefined;
}

/** Plays what the last tick calls for. */
export function soundTick(run: Run): void {
  for (const { kind } of run.happenings) play(kind === 'crop' ? cropSound(run) : HAPPENINGS[kind]);
  for (const enemy of run.enemies) {
    const cue = cueOf(enemy);
    if (cue) play(cue);
  }
  const seconds = run.ticksLeft / TICKS_PER_SECOND;
  if (Number.isInteger(seconds) && seconds > 0 && seconds <= HURRY_SECONDS) play(TICK);
}
