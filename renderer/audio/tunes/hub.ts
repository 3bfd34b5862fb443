import { part, type Tune } from '../score/tune';

/** A stroll round the yard, with a lazy swing. The bass walks in the second section. */
export const hub: Tune = {
  key: 'G',
  beatsInBar: 4,
  beatsPerMinute: 104,
  swing: 0.14,
  gain: 0.52,
  a: {
    chords: 'G | Em | C | D | G | Em | Am D | G',
    melody: `
      D5  -   B4  D5  G5  -   D5  -   | E5  -   B4  -   G4  -   .   .
      E5  -   C5  E5  G5  -   E5  -   | D5  -   -   B4  A4  -   .   .
      D5  -   B4  D5  G5  -   A5  -   | B5  -   G5  -   E5  -   .   G5
      E5  -   C5  -   A4  -   F#5 -   | G5  -   -   -   -   -   .   .
    `,
    parts: [
      part('pluck', '. . 123 - . . 123 2', 0.33, 'G3'),
      part('bass', 'R - - . F - - . | R - - . R - T -', 0.8, 'E2'),
      part('brush', '. x . x', 0.6),
      part('shaker', 'x . o o x . o o', 0.6),
    ],
  },
  b: {
    chords: 'C | D | Bm | Em | C | G | A | D7',
    melody: `
      .   G4  C5  D5  E5  -   -   -   | .   A4  D5  E5  F#5 -   -   -
      F#5 -   D5  -   B4  -   D5  F#5 | E5  -   -   -   -   -   .   .
      G5  -   -   E5  C5  -   E5  -   | D5  -   -   B4  G4  -   B4  -
      C#5 -   E5  -   A5  -   G5  -   | F#5 -   E5  -   D5  -   .   .
    `,
    parts: [
      part('pluck', '1 - 2 3 4 - 3 2', 0.45, 'G3'),
      part('bass', 'R T F T | R F O F', 0.75, 'E2'),
      part('drum', 'x . o .', 0.55),
      part('brush', '. x . x', 0.6),
    ],
  },
  form: [
    { section: 'a', lead: 'marimba' },
    { section: 'a', lead: 'flute' },
    { section: 'b', lead: 'flute' },
    { section: 'a', lead: 'marimba', second: 'flute' },
  ],
  layers: {
    hurry: [part('block', 'x o x o x o x o', 0.7), part('drum', 'x x x x', 0.6)],
    combo: [part('bell', '. 1 2 3 . 3 2 1', 0.35, 'B5')],
  },
};
