import { nextBetween, type Random } from '../../../core/random';
import type { InstrumentName, Note } from '../synth/instruments';
import { pitchOf, signsOf, stepsOf } from './notation';

export interface Effect {
  /**
   * A `chime` is written in C major and sounds in the key of the music. So does a `sting`, for
   * which the music steps back. A `noise` has no key, and so can vary more.
   */
  kind: 'chime' | 'sting' | 'noise';
  notes: readonly Note[];
}

/** In semitones, either way. */
const MOST_DETUNED = { chime: 0.1, sting: 0.03, noise: 0.9 };
const MOST_UNEVEN = 0.14;
const MOST_HURRIED = 0.05;
const PENTATONIC = [0, 2, 4, 7, 9, 12, 14, 16];

const effect =
  (kind: Effect['kind']) =>
  (...lines: Note[][]): Effect => ({ kind, notes: lines.flat() });
export const chime = effect('chime');
export const sting = effect('sting');
export const noise = effect('noise');

/** Signs of `seconds` each, as in a tune. `C4>G4` slides, `C4+E4` is a chord, and `x` a stroke. */
export function line(
  instrument: InstrumentName,
  seconds: number,
  text: string,
  loudness = 1,
): Note[] {
  const whole = signsOf(text).length * seconds;
  return stepsOf(text).flatMap(({ sign, start, length }) =>
    sign.split('+').map((name) => {
      const [pitch = 0, slideTo] = name === 'x' ? [] : name.split('>').map(pitchOf);
      return { instrument, pitch, slideTo, at: start * whole, seconds: length * whole, loudness };
    }),
  );
}

/** The effect as it sounds this once: `step` notes up the scale, and never twice the same. */
export function vary({ kind, notes }: Effect, key: number, step: number, random: Random): Note[] {
  const around = (most: number): number => nextBetween(random, -most, most);
  const climb = PENTATONIC[step % PENTATONIC.length] ?? 0;
  const shift = (kind === 'noise' ? 0 : key) + climb + around(MOST_DETUNED[kind]);
  // Stings, and noises such as the three shakes of a hand, keep time with a picture.
  const pace = kind === 'chime' ? 1 + around(MOST_HURRIED) : 1;
  return notes.map((note) => ({
    ...note,
    pitch: note.pitch + shift,
    slideTo: (note.slideTo ?? note.pitch) + shift,
    at: note.at * pace,
    loudness: note.loudness * (1 + around(MOST_UNEVEN)),
  }));
}
