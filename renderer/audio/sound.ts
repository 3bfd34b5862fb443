import type { EffectName } from './effects';
import type { Effect } from './score/effect';

interface Note {
  /** Semitones above middle C. */
  pitch: number;
  /** The pitch that it slides to by its end. */
  slideTo?: number;
  /** Seconds after the sound begins. */
  at?: number;
  seconds: number;
  wave?: 'sine' | 'triangle' | 'square' | 'sawtooth';
  /** From 0 to 1. */
  loudness?: number;
}

/** Notes written out, or an effect of the table. New code plays effects by name. */
export type Sound = readonly (Note | { effect: EffectName; at?: number })[];

export function asEffect(sound: Sound): { effect: EffectName | Effect; after?: number } {
  const named = sound.find((note) => 'effect' in note);
  if (named) return { effect: named.effect, after: named.at };
  const notes = sound
    .filter((note) => 'pitch' in note)
    .map(({ at = 0, loudness = 0.7, ...note }) => ({
      ...note,
      at,
      loudness,
      instrument: 'pop' as const,
    }));
  return { effect: { kind: 'chime', notes } };
}

/** Notes one after another, `beat` seconds apart; the last one rings on. */
export function melody(pitches: readonly number[], beat: number, voice?: Partial<Note>): Sound {
  return pitches.map((pitch, index) => ({
    pitch,
    at: index * beat,
    seconds: beat * (index === pitches.length - 1 ? 4 : 1.8),
    ...voice,
  }));
}
