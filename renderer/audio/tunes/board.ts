import { part, type Tune } from '../score/tune';

/** Room to think, in an unhurried 5/4. */
export const board: Tune = {
  key: 'A',
  beatsInBar: 5,
  beatsPerMinute: 116,
  gain: 0.56,
  a: {
    chords: 'A | F#m | Bm | E | A | C#m | D D D E E | A',
    melody: `
      C#5 -   E5  A4  -   | C#5 -   F#5 A4  -
      B4  D5  F#5 E5  D5  | B4  -   -   .   .
      C#5 -   E5  A5  -   | G#5 -   E5  C#5 -
      D5  F#5 D5  B4  G#4 | A4  -   -   .   .
    `,
    parts: [
      part('pluck', '1 - 23 - . 2 13 - 2 -', 0.36, 'E3'),
      part('bass', 'R - - F -', 0.7, 'D2'),
      part('brush', '. . o . x', 0.4),
    ],
  },
  b: {
    chords: 'D | A | Bm | F#m | G | D | Bm | E',
    melody: `
      F#5 -   -   A5  F#5 | E5  -   -   C#5 .
      D5  -   -   F#5 D5  | C#5 -   -   A4  .
      B4  D5  G5  -   D5  | A4  D5  F#5 -   D5
      B4  C#5 D5  F#5 -   | E5  -   -   .   .
    `,
    parts: [
      part('marimba', '1 2 3 . 2 . 1 3 2 .', 0.3, 'F#3'),
      part('bass', 'R - - T F', 0.7, 'D2'),
      part('shaker', 'x o o x o', 0.55),
      part('drum', 'o . . o .', 0.6),
    ],
  },
  form: [
    { section: 'a', lead: 'marimba' },
    { section: 'b', lead: 'flute' },
    { section: 'a', lead: 'pluck', second: 'flute' },
  ],
  layers: {
    hurry: [part('block', 'x o x o x o x o x o', 0.6), part('drum', 'x . x x .', 0.55)],
    combo: [part('bell', '. 1 2 3 . . 4 3 2 .', 0.3, 'A5')],
  },
};
