import { part, type Tune } from '../score/tune';

/** A slow music box, with sleigh bells far off. */
export const winter: Tune = {
  key: 'Eb',
  beatsInBar: 4,
  beatsPerMinute: 92,
  gain: 0.6,
  a: {
    chords: 'Eb | Gm | Ab | Eb | Cm | Gm | Ab Bb | Eb',
    melody: `
      G5  -   -   -   Bb5 -   G5  F5  | D5  -   -   -   Bb4 -   .   .
      C5  -   Eb5 -   Ab5 -   G5  F5  | G5  -   -   -   -   -   .   .
      G5  -   -   -   C6  -   Bb5 G5  | Bb5 -   -   -   D5  -   .   .
      C5  -   Eb5 -   F5  -   D5  -   | Eb5 -   -   -   -   -   .   .
    `,
    parts: [
      part('marimba', '1 3 2 3 1 3 2 3', 0.28, 'Bb3'),
      part('bass', 'R - R -', 0.65, 'Eb2'),
      part('shaker', 'x . o o x . o o x . o o x . o .', 0.55),
    ],
  },
  b: {
    chords: 'Cm | Ab | Eb | Bb | Fm | Cm | Abm | Bb',
    melody: `
      .   G4  C5  D5  Eb5 -   G5  -   | Eb5 -   -   -   C5  -   .   .
      .   G4  Bb4 C5  Eb5 -   G5  -   | F5  -   -   -   D5  -   .   .
      Ab5 -   G5  -   F5  -   C5  -   | G5  -   F5  -   Eb5 -   C5  -
      Cb5 -   Eb5 -   Ab5 -   -   -   | F5  -   -   -   D5  -   .   .
    `,
    parts: [
      part('pluck', '123 - - 2 4 - 3 -', 0.36, 'G3'),
      part('bass', 'R - - F', 0.7, 'Eb2'),
      part('brush', '. . x .', 0.45),
      part('drum', 'o . . .', 0.6),
    ],
  },
  form: [
    { section: 'a', lead: 'bell', second: 'pluck' },
    { section: 'b', lead: 'flute' },
    { section: 'a', lead: 'flute', second: 'bell' },
  ],
  layers: {
    hurry: [part('block', 'x o x o x o x o', 0.7), part('drum', 'x o x o x o x o', 0.5)],
    combo: [part('marimba', '. 1 2 3 . 3 2 1 . 1 2 3 4 3 2 1', 0.2, 'Bb5')],
  },
};
