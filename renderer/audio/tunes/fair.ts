import { part, type Tune } from '../score/tune';

/** An oom-pah polka by the carousel. */
export const fair: Tune = {
  key: 'C',
  beatsInBar: 2,
  beatsPerMinute: 108,
  gain: 0.42,
  a: {
    chords: 'C | C | Dm | G7 | C | A7 | D7 G7 | C',
    melody: `
      G4  .   C5  .   E5  D5  C5  .   | G5  .   G5  .   E5  -   -   .
      F5  .   A5  .   F5  E5  D5  .   | B4  .   D5  .   G4  -   -   .
      G4  .   C5  .   E5  D5  C5  .   | A5  .   A5  .   E5  -   G5  .
      F#5 .   D5  .   F5  E5  D5  .   | C5  .   G5  .   C5  .   .   .
    `,
    parts: [
      part('pluck', '. . 123 . . . 123 .', 0.36, 'G3'),
      part('bass', 'R . F .', 0.95, 'E2'),
      part('drum', 'x o', 0.55),
      part('brush', '. x . x', 0.55),
    ],
  },
  b: {
    chords: 'F | F | C | C | G7 | C | D7 | G7',
    melody: `
      A5  -   -   -   F5  -   G5  -   | A5  -   C6  -   A5  -   -   .
      G5  -   -   -   E5  -   F5  -   | G5  -   C6  -   G5  -   -   .
      F5  -   -   E5  D5  -   B4  -   | C5  -   E5  -   G5  -   -   .
      A5  -   F#5 -   D5  -   C5  -   | B4  -   D5  -   G5  .   .   .
    `,
    parts: [
      part('marimba', '. . 12 23 . . 23 .', 0.3, 'A3'),
      part('bass', 'R . F . | R . T F', 0.9, 'E2'),
      part('block', '. . x . . . x o', 0.4),
      part('drum', 'x o', 0.55),
    ],
  },
  form: [
    { section: 'a', lead: 'marimba' },
    { section: 'a', lead: 'flute', second: 'marimba' },
    { section: 'b', lead: 'flute' },
    { section: 'a', lead: 'pluck' },
    { section: 'b', lead: 'flute', second: 'pluck' },
    { section: 'a', lead: 'marimba', second: 'flute' },
  ],
  layers: {
    hurry: [
      part('block', 'x o x o', 0.75),
      part('shaker', 'x o x o x o x o', 1),
      part('drum', '. x . x', 0.5),
    ],
    combo: [part('bell', '1 . 2 3 4 . 3 .', 0.33, 'G5')],
  },
};
