import { part, type Tune } from '../score/tune';

/** A calypso, which leans on three, three and two. */
export const summer: Tune = {
  key: 'F',
  beatsInBar: 4,
  beatsPerMinute: 122,
  gain: 0.46,
  a: {
    chords: 'F | Bb | C | F | F | Bb | C7 | F',
    melody: `
      A4  -   C5  F5  -   F5  E5  F5  | D5  -   -   Bb4 -   .   D5  -
      G4  -   C5  E5  -   E5  D5  E5  | C5  -   -   A4  -   .   .   .
      A4  -   C5  F5  -   F5  G5  A5  | Bb5 -   -   F5  -   .   D5  -
      E5  -   G5  E5  -   C5  D5  E5  | F5  -   .   F5  -   .   .   .
    `,
    parts: [
      part('pluck', '. 123 . 321 . 123 . 321', 0.3, 'A3'),
      part('bass', 'R - . T - . F .', 0.85, 'E2'),
      part('drum', 'x . . o x . o .', 0.5),
      part('shaker', 'x o x o x o x o', 0.7),
    ],
  },
  b: {
    chords: 'Bb | F | Gm | Dm | Bb | F | G | C7',
    melody: `
      F5  -   -   D5  -   -   F5  G5  | A5  -   -   F5  -   -   C5  -
      D5  -   -   Bb4 -   -   D5  E5  | F5  -   -   D5  -   -   A4  -
      Bb4 -   D5  F5  -   Bb5 -   .   | A5  -   G5  F5  -   C5  -   .
      B4  -   D5  G5  -   F5  D5  -   | E5  -   -   C5  -   .   .   .
    `,
    parts: [
      part('marimba', '1 . 23 1 . 23 . 2', 0.33, 'A3'),
      part('bass', 'R - - F - - R .', 0.85, 'E2'),
      part('block', 'x . . x . . x . | . . x . x . . .', 0.45),
      part('shaker', 'x o x o x o x o', 0.7),
    ],
  },
  form: [
    { section: 'a', lead: 'marimba' },
    { section: 'a', lead: 'marimba', second: 'pluck' },
    { section: 'b', lead: 'flute' },
    { section: 'a', lead: 'flute', second: 'marimba' },
  ],
  layers: {
    hurry: [
      part('block', 'x o x o x o x o', 0.65),
      part('brush', '. x . x . x x x', 0.7),
      part('drum', 'x x x x', 0.5),
    ],
    combo: [part('bell', '3 . 2 1 . 2 3 4', 0.33, 'A5')],
  },
};
