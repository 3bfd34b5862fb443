/** One strand of an instrument's tone. Times are in seconds. */
export interface Strand {
  source: 'sine' | 'string' | 'noise';
  /** Its frequency over the note's. */
  ratio: number;
  level: number;
  attack: number;
  /** It falls to about a third in this time, while the note is held. */
  decay: number;
}

export interface Instrument {
  strands: readonly Strand[];
  /** As `decay`, once the note is let go. What is struck has none, and rings out. */
  release?: number;
  /** From -1, left, to 1, right. */
  pan: number;
  /** In semitones. */
  vibrato?: number;
  /** A drum's skin starts this many semitones sharp. */
  bend?: number;
}

const strand =
  (source: Strand['source']) =>
  (ratio: number, level: number, attack: number, decay: number): Strand => ({
    source,
    ratio,
    level,
    attack,
    decay,
  });
const sine = strand('sine');
const string = strand('string');
const noise = strand('noise');

const TABLE = {
  pluck: { pan: -0.35, release: 0.09, strands: [string(1, 0.36, 0.002, 0.8)] },
  // A marimba's bars are carved to ring two octaves, and about three and a third, above the note.
  marimba: {
    pan: 0.3,
    strands: [
      sine(1, 0.34, 0.002, 0.26),
      sine(4, 0.11, 0.001, 0.06),
      sine(9.9, 0.03, 0.001, 0.015),
    ],
  },
  flute: {
    pan: 0.08,
    release: 0.045,
    vibrato: 0.14,
    strands: [
      sine(1, 0.17, 0.035, 3),
      sine(2, 0.045, 0.05, 2),
      sine(3, 0.018, 0.06, 1.5),
      noise(2, 0.03, 0.015, 0.15),
    ],
  },
  // The overtones carry the line on a laptop's speakers, which cannot play its root.
  bass: {
    pan: 0,
    release: 0.05,
    strands: [sine(1, 0.2, 0.008, 0.9), sine(2, 0.12, 0.006, 0.45), sine(3, 0.06, 0.004, 0.2)],
  },

  // The percussion sounds as named at middle C.
  drum: {
    pan: 0,
    bend: 10,
    strands: [sine(0.27, 0.3, 0.003, 0.07), sine(0.6, 0.09, 0.002, 0.035)],
  },
  block: {
    pan: -0.2,
    strands: [sine(3, 0.16, 0.001, 0.018), sine(7.7, 0.05, 0.001, 0.008)],
  },
  brush: { pan: -0.1, strands: [noise(8, 0.13, 0.004, 0.05)] },
  shaker: { pan: 0.45, strands: [noise(24, 0.05, 0.012, 0.022)] },
  bell: {
    pan: 0.2,
    strands: [
      sine(1, 0.21, 0.002, 0.4),
      sine(2.76, 0.05, 0.001, 0.14),
      sine(5.4, 0.02, 0.001, 0.05),
    ],
  },

  // These are for effects: a bubble, an animal's voice, and air or water.
  pop: { pan: 0, release: 0.02, strands: [sine(1, 0.3, 0.004, 0.3), sine(2, 0.05, 0.004, 0.08)] },
  reed: {
    pan: 0,
    release: 0.03,
    vibrato: 0.5,
    strands: [0.12, 0.11, 0.09, 0.05, 0.04, 0.02].map((level, n) => sine(n + 1, level, 0.015, 1)),
  },
  air: { pan: 0, release: 0.06, strands: [noise(4, 0.4, 0.025, 0.4)] },
} satisfies Record<string, Instrument>;

export type InstrumentName = keyof typeof TABLE;
export const INSTRUMENTS: Record<InstrumentName, Instrument> = TABLE;

export interface Note {
  instrument: InstrumentName;
  /** Semitones above middle C. */
  pitch: number;
  /** The pitch that it slides to by its end. A string cannot slide. */
  slideTo?: number;
  /** Seconds after the bar or the effect begins. */
  at: number;
  seconds: number;
  /** 1 is the instrument's usual strength. */
  loudness: number;
}
