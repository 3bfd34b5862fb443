import { part, type Tune } from '../score/tune';

/** Something big and clumsy stamps about in 7/8: two, two and three. */
export const boss: Tune = {
  key: 'Dm',
  beatsInBar: 7,
  beatsPerMinute: 288,
  gain: 0.43,
  a: {
    chords: 'Dm | Dm | Bb | A | Dm | F | Gm Gm Gm Gm A A A | Dm',
    melody: `
      D5  .   D5  .   F5  E5  D5  | A5  -   A4  -   A4  .   .
      D5  .   D5  .   F5  D5  Bb4 | C#5 -   E5  -   A4  -   .
      D5  .   D5  .   F5  G5  A5  | C6  -   A5  -   F5  -   .
      Bb5 -   G5  -   E5  C#5 E5  | D5  -   A4  -   D5  -   .
    `,
    parts: [
      part('pluck', '. 12 . 12 . 23 23', 0.38, 'F3'),
      part('bass', 'R . R . O F R', 0.95, 'D2'),
      part('drum', 'x . o . x . .', 0.8),
      part('brush', '. . x . . . x', 0.7),
    ],
  },
  b: {
    chords: 'Gm | Dm | Eb | Bb | Gm | Dm | E7 | A7',
    melody: `
      G5  -   -   -   Bb5 A5  G5  | F5  -   -   -   D5  -   -
      Eb5 -   -   -   G5  F5  Eb5 | D5  -   -   -   Bb4 -   -
      G4  -   Bb4 -   D5  -   G5  | A4  -   D5  -   F5  -   A5
      G#5 -   E5  -   B4  -   D5  | C#5 -   E5  -   A5  .   .
    `,
    parts: [
      part('marimba', '1 3 1 3 1 2 3', 0.36, 'G3'),
      part('bass', 'R - F - R - -', 0.9, 'D2'),
      part('drum', 'x . x . x . o', 0.7),
      part('shaker', 'x o x o x o o', 0.8),
    ],
  },
  form: [
    { section: 'a', lead: 'pluck' },
    { section: 'a', lead: 'marimba', second: 'pluck' },
    { section: 'b', lead: 'flute' },
    { section: 'a', lead: 'flute', second: 'marimba' },
    { section: 'b', lead: 'flute', second: 'pluck' },
  ],
  layers: {
    hurry: [part('block', 'x o x o x o o', 0.8), part('drum', '. o . o . x x', 0.6)],
    combo: [part('bell', '3 . 2 . 1 2 3', 0.36, 'A5')],
  },
};
