import { part, type Tune } from '../score/tune';

/** A skipping jig in 6/8. */
export const spring: Tune = {
  key: 'D',
  beatsInBar: 2,
  beatsPerMinute: 100,
  gain: 0.42,
  a: {
    chords: 'D | G | D | A | D | G | A | D',
    melody: `
      A4  D5  E5  F#5 -   D5  | G5  -   B5  G5  -   D5
      F#5 -   A5  F#5 E5  D5  | E5  -   C#5 A4  -   .
      A4  D5  E5  F#5 -   D5  | G5  -   A5  B5  -   G5
      A5  G5  E5  C#5 -   E5  | D5  -   -   -   -   .
    `,
    parts: [
      part('pluck', '12 - 3 23 - 1', 0.36, 'A3'),
      part('bass', 'R - . F - .', 0.8, 'D2'),
      part('drum', 'x . . o . o', 0.5),
      part('shaker', 'x . o x . o', 0.7),
    ],
  },
  b: {
    chords: 'Bm | F#m | G | D | Em | Bm | E | A',
    melody: `
      B5  -   -   F#5 -   B5  | A5  -   -   F#5 -   .
      G5  -   -   D5  -   G5  | F#5 -   -   D5  -   .
      E5  F#5 G5  B5  -   G5  | D5  E5  F#5 B5  -   F#5
      G#5 -   E5  B4  -   D5  | C#5 -   E5  A5  -   .
    `,
    parts: [
      part('pluck', '1 2 3 4 3 2', 0.45, 'A3'),
      part('bass', 'R - - - - F | R - - T - -', 0.8, 'D2'),
      part('brush', '. x', 0.55),
      part('shaker', 'x o o x o o', 0.6),
    ],
  },
  form: [
    { section: 'a', lead: 'flute' },
    { section: 'a', lead: 'marimba' },
    { section: 'b', lead: 'flute' },
    { section: 'a', lead: 'flute', second: 'marimba' },
    { section: 'b', lead: 'marimba' },
    { section: 'a', lead: 'marimba', second: 'flute' },
  ],
  layers: {
    hurry: [part('block', 'x o o x o o', 0.75), part('drum', 'x . x x . x', 0.55)],
    combo: [part('bell', '1 2 3 4 . .', 0.33, 'A5')],
  },
};
