export interface Note {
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

export type Sound = readonly Note[];

/** Notes one after another, `beat` seconds apart; the last one rings on. */
export function melody(pitches: readonly number[], beat: number, voice?: Partial<Note>): Sound {
  return pitches.map((pitch, index) => ({
    pitch,
    at: index * beat,
    seconds: beat * (index === pitches.length - 1 ? 4 : 1.8),
    ...voice,
  }));
}
