import type { Level } from '../layout';

const HERE = { place: 'greenhouse', season: 'spring', seconds: 180 } as const;

// prettier-ignore
export const GREENHOUSE: readonly Level[] = [
  // Four beds behind low borders, round one well.
  {
    ...HERE, id: 'greenhouse-1', job: 'tend', target: 30, par: 79,
    gifts: [],
    enemies: [
      { kind: 'toadstool', count: 2, speed: 75 },
    ],
    map: [
      'HHHHHH........HHHHHH',
      'HHH......w.......HHH',
      'H.....#......#.....H',
      '...o..#......#..o...',
      '......#......#......',
      '.######......######.',
      '......#......#......',
      '......#......#......',
      '...o..#......#..o...',
      'H.....#......#.....H',
      'HHH..........###.HHH',
      'HHHHHH.......#*#HHHH',
    ],
  },
  // Two rooms are open at a time: clear them before you switch.
  {
    ...HERE, id: 'greenhouse-2', target: 36, atOnce: 4, par: 80,
    gifts: [],
    enemies: [
      { kind: 'toadstool', count: 4, speed: 80 },
    ],
    map: [
      '.o...oH..S...Ho...o.',
      '......H......H......',
      '..o...R......B...o..',
      '......R......B......',
      'HHHHHHH######HHHHHHH',
      '*#..................',
      'H#..................',
      'HHHHHHH######HHHHHHH',
      '......B......R......',
      '..o...B......R...o..',
      '......H......H......',
      '.o...oH...S..Ho...o.',
    ],
  },
  // Two stalls, three patches, and a basket for three.
  {
    ...HERE, id: 'greenhouse-3', job: 'market', target: 45, par: 81,
    gifts: ['speed'],
    enemies: [
      { kind: 'toadstool', count: 3, speed: 80 },
    ],
    map: [
      'HHHHH..........HHHHH',
      'HH.....t....t.....HH',
      'H..................H',
      'H..................H',
      '.##################.',
      '....................',
      '....................',
      '....#..........#....',
      '.a..#..######..#..c.',
      '....#..#....#..#....',
      'H......#..b.#....##H',
      'HHH..............#*H',
    ],
  },
  // A crowd of toadstools, and a bell that scatters it.
  {
    ...HERE, id: 'greenhouse-4', target: 55, atOnce: 2, par: 80,
    gifts: ['bell'],
    enemies: [
      { kind: 'toadstool', count: 8, speed: 75 },
    ],
    map: [
      'HHHHHHH......HHHHHHH',
      'HHHH............HHHH',
      'HH....#......#....HH',
      'H.....#......#.....H',
      '......#......#......',
      '..#####......#####..',
      '..#####......#####..',
      '......#......#......',
      'H.....#......#.....H',
      'HH....#......#....HH',
      'HHHH............HHHH',
      'HHHHHHH..#*#.HHHHHHH',
    ],
  },
  // Beds in two far wings, and more snails than one can stop.
  {
    ...HERE, id: 'greenhouse-5', job: 'tend', target: 40, atOnce: 2, par: 76,
    gifts: ['speed'],
    enemies: [
      { kind: 'beetle', speed: 110, route: [[6, 1], [6, 10]] },
      { kind: 'beetle', speed: 110, route: [[13, 10], [13, 1]] },
      { kind: 'toadstool', count: 2, speed: 85 },
    ],
    map: [
      '.....HHHH*#.HHH.....',
      '.o..s..........s..o.',
      '....s..........s....',
      '...os..mmmmmm..so...',
      '....s..........s....',
      '....s..........s....',
      '....s..........s....',
      '....s..........s....',
      '...os....w.....so...',
      '....s..........s....',
      '.o..s..........s..o.',
      '.....HHHHHHHHHH.....',
    ],
  },
  // Gutters run one way past the patches, and geese walk the aisle.
  {
    ...HERE, id: 'greenhouse-6', job: 'market', target: 48, par: 86,
    gifts: ['bell'],
    enemies: [
      { kind: 'goose', nest: [3, 4], speed: 70 },
      { kind: 'goose', nest: [16, 7], speed: 70 },
      { kind: 'toadstool', count: 2, speed: 90 },
    ],
    map: [
      'HH...a........b...HH',
      'H>>>>>>>>>>>>>>>>>vH',
      'H^################vH',
      'H^................vH',
      '.^................v.',
      't^................vt',
      '.^................v.',
      '.^................v.',
      'H^................vH',
      'H^################vH',
      'H^<<<<<<<<<<<<<<<<<H',
      'HH*#......c.......HH',
    ],
  },
  // A bed in each corner, and the well between.
  {
    ...HERE, id: 'greenhouse-7', boss: 'snail', target: 9, seconds: 300, par: 69,
    gifts: [],
    enemies: [],
    map: [
      'HHHH............HHHH',
      'H..................H',
      '...o............o...',
      '......##....##......',
      '....................',
      'ss................ss',
      '*s................ss',
      'ss..................',
      '......##....##......',
      '...o............o...',
      'H........w.........H',
      'HHHH............HHHH',
    ],
  },
];
