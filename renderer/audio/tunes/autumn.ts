import { part, type Tune } from '../score/tune';

/** A wistful waltz, which brightens in its second section. */
export const autumn: Tune = {
  key: 'Am',
  beatsInBar: 3,
  beatsPerMinute: 132,
  gain: 0.47,
  a: {
    chords: 'Am | G | F | Em | Am | C | Dm Dm E | Am',
    melody: `
      E5  -   -   -   A5  -   | G5  -   -   E5  D5  -
      C5  -   -   D5  F5  -   | E5  -   -   -   B4  -
      A4  -   C5  -   E5  -   | G5  -   -   A5  G5  -
      F5  -   D5  -   B4  -   | A4  -   -   -   .   .
    `,
    parts: [
      part('pluck', '. 123 123', 0.29, 'G3'),
      part('bass', 'R - .', 0.9, 'E2'),
      part('brush', '. x o', 0.5),
      part('drum', 'o . .', 0.7),
    ],
  },
  b: {
    chords: 'C | G | Dm | Am | F | C | Dm | E7',
    melody: `
      G4  -   C5  D5  E5  -   | D5  -   -   -   G5  -
      A4  -   D5  E5  F5  -   | E5  -   -   -   A5  -
      A5  -   -   G5  F5  -   | G5  -   -   F5  E5  -
      F5  -   E5  -   D5  -   | B4  -   -   -   G#4 -
    `,
    parts: [
      part('marimba', '1 2 3 2 3 2', 0.33, 'G3'),
      part('bass', 'R - F | R - T', 0.8, 'E2'),
      part('shaker', '. . x o x .', 0.6),
      part('drum', 'o . .', 0.7),
    ],
  },
  form: [
    { section: 'a', lead: 'pluck' },
    { section: 'a', lead: 'flute' },
    { section: 'b', lead: 'flute' },
    { section: 'a', lead: 'flute', second: 'marimba' },
    { section: 'b', lead: 'pluck', second: 'flute' },
  ],
  layers: {
    hurry: [part('block', 'x o x o x o', 0.7), part('drum', 'x x x', 0.55)],
    combo: [part('bell', '. 3 2 1 2 3', 0.33, 'A5')],
  },
};
