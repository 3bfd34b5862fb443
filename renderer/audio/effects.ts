import { chime, line, noise, sting } from './score/effect';

/** Every effect of the app. A line is an instrument, the seconds of a sign, signs and a loudness. */
export const EFFECTS = {
  // Buttons
  focus: chime(line('marimba', 0.05, 'G5', 0.22)),
  press: chime(line('marimba', 0.045, 'G4 C5', 0.7), line('block', 0.05, 'x', 0.4)),
  back: chime(line('marimba', 0.05, 'C5 G4', 0.6)),
  refuse: noise(line('bass', 0.08, 'E3 . Eb3'), line('block', 0.08, 'G3 . F3', 0.7)),
  join: chime(line('pop', 0.06, 'C4>C5', 0.6), line('marimba', 0.07, '. C5 G5 C6', 0.8)),
  leave: chime(line('marimba', 0.08, 'G5 E5 C5', 0.6)),

  // Results
  win: sting(
    line('flute', 0.11, 'G4 C5 E5 G5 - E5 C6 - - - -', 1.2),
    line('marimba', 0.11, 'E4 G4 C5 E5 . C5 E5+G5', 0.6),
    line('pluck', 0.11, '. . . G3+D4 - - C4+E4+G4 - - - -', 0.4),
    line('bass', 0.11, 'C3 - . G2 - . C3 - - - -'),
    line('drum', 0.11, 'x . . x . . x', 0.6),
  ),
  lose: sting(
    line('flute', 0.17, 'G5 E5 D5 - B4 C5 - -'),
    line('pluck', 0.17, 'A3+E4 - F3+A3 - G3 E3+G3 - -', 0.45),
    line('bass', 0.17, 'A2 - F2 - G2 C2 - -', 0.8),
  ),
  tie: sting(
    line('marimba', 0.14, 'G4 C5 G4 D5', 0.9),
    line('pluck', 0.14, 'C4+E4 - - G3+B3 - -', 0.45),
  ),
  record: sting(
    line('flute', 0.1, 'C5 E5 G5 - F5 A5 C6 - B5 - D6 - C6 - - - - -', 1.2),
    line('marimba', 0.1, 'G4 C5 E5 . C5 F5 A5 . G5 . B5 . E5+G5', 0.6),
    line('bell', 0.1, '. . . . . . . . . . . . C6 E6 G6 C7', 0.6),
    line('bass', 0.4, 'C3 F2 G2 C3 -'),
    line('drum', 0.2, 'x . x . x x x', 0.6),
  ),
  award: sting(
    line('pluck', 0.05, 'C4 E4 G4 A4 C5 E5 G5 A5', 0.7),
    line('bell', 0.13, '. . . C6 G5 C6+E6'),
    line('flute', 0.13, '. . . E5 D5 E5+G5 - - -', 0.7),
  ),
  star: chime(line('bell', 0.06, 'C5 G5', 1.3), line('shaker', 0.04, 'x x x')),
  levelUp: sting(line('marimba', 0.07, 'C5 E5 G5 C6'), line('bell', 0.07, '. . . E6', 0.7)),
  sunset: sting(
    line('flute', 0.3, 'G5 E5 - D5 E5 C5 - -', 0.9),
    line('pluck', 0.3, 'C4 G4 E4 G3 D4 C4+E4 - -', 0.5),
  ),

  // Harvest
  start: chime(line('marimba', 0.07, 'G4 C5 G5', 0.8), line('drum', 0.07, '. . x', 0.7)),
  crop: chime(line('pop', 0.04, 'G3>C5', 0.6), line('marimba', 0.04, '. C5')),
  goldenCrop: chime(line('pop', 0.04, 'G3>C5', 0.6), line('bell', 0.05, '. C6 E6 G6')),
  drop: noise(line('pop', 0.09, 'G4>C4 . E4>A3', 0.6)),
  hit: noise(
    line('drum', 0.1, 'E4', 1.3),
    line('reed', 0.24, 'G4>G3', 0.7),
    line('brush', 0.1, 'G3', 1.4),
  ),
  shield: chime(line('pluck', 0.05, 'C4 G4 C5 E5 - - -', 0.8), line('bell', 0.05, '. . . G5')),
  shieldBroken: noise(line('bell', 0.04, 'G6 Eb6 B5 F5', 0.8), line('brush', 0.1, 'C5', 1.3)),
  clock: chime(line('bell', 0.09, 'C6 G5 C6 G5', 0.8), line('block', 0.09, 'x . x', 0.6)),
  speed: noise(line('flute', 0.26, 'C4>G6'), line('air', 0.26, 'C4>C6', 0.4)),
  tick: noise(line('block', 0.05, 'G4')),
  sprout: noise(line('pop', 0.16, 'C3>A3', 0.8), line('brush', 0.05, 'C3 . E3')),
  yip: noise(line('reed', 0.065, 'D5>B5 . D5>C6', 0.6)),
  caw: noise(line('reed', 0.07, 'F#4>C#4 - . F#4>C4 -', 0.7), line('air', 0.07, 'x - . x -', 0.3)),
  tap: noise(line('pop', 0.04, 'C5>E5', 0.3)),
  hop: noise(line('pop', 0.13, 'A3>C5', 0.7), line('air', 0.1, 'C4>C5', 0.15)),
  landing: noise(line('drum', 0.1, 'G4', 0.6), line('brush', 0.1, 'C3')),
  flatten: noise(line('pop', 0.07, 'C5>C3 - G3>C4', 0.8), line('drum', 0.1, 'x', 0.6)),
  bump: noise(line('drum', 0.1, 'C5', 0.8), line('pop', 0.06, 'C3>G3 G3>D3', 0.7)),
  dazed: noise(line('flute', 0.11, 'E6>C6 D6>Bb5 C6>Ab5 Bb5>F5', 0.7)),
  rescue: chime(
    line('pluck', 0.06, 'C4 E4 G4 C5 - -', 0.8),
    line('flute', 0.06, '. . . G5 C6 - -'),
  ),
  gate: noise(line('reed', 0.22, 'A2>E3', 0.45), line('block', 0.08, '. . . C3 G3', 1.2)),
  lever: noise(line('block', 0.07, 'C4 G3', 1.2)),
  push: noise(line('air', 0.22, 'C2>G2', 1.3), line('shaker', 0.06, 'C3 D3 C3')),
  burrow: noise(line('pop', 0.12, 'C5>C3 . C3>C5', 0.7)),
  splash: noise(line('air', 0.2, 'C6>C4', 0.6), line('pop', 0.05, 'C4>C5 . G4>G5 . E5>C6', 0.35)),
  sow: noise(line('shaker', 0.05, 'C3 E3 . G3', 2), line('drum', 0.05, '. . . . C5', 0.4)),
  water: noise(line('air', 0.3, 'C6', 0.2), line('pop', 0.05, 'E5>A5 . G5>C6 D5>G5 . A5>D6', 0.3)),
  ripe: chime(line('bell', 0.07, 'E5 A5', 0.6)),
  spoil: noise(line('reed', 0.25, 'D3>G2', 0.5), line('air', 0.2, 'C3>C2', 0.5)),
  deliver: chime(line('marimba', 0.055, 'C4 E4 G4 C5+E5', 0.75), line('drum', 0.055, 'x . x', 0.6)),
  order: chime(line('block', 0.06, 'x x'), line('bell', 0.06, '. . G5+C6', 0.9)),
  scare: noise(line('reed', 0.08, 'C4>G4 E4>B4 G4>G5 -', 0.7), line('drum', 0.08, 'x x x', 0.7)),
  acorn: chime(line('bell', 0.07, 'G5 C6 D6 E6 . G6'), line('pluck', 0.07, 'C4+G4 - - - - -', 0.5)),
  checkpoint: chime(line('flute', 0.09, 'G4 C5 D5 G5 - -'), line('bell', 0.09, '. . . G5', 0.7)),
  bossWarning: noise(
    line('reed', 0.13, 'D3 . D3 . Ab3 - -', 0.9),
    line('drum', 0.26, 'x x x', 1.1),
  ),
  bossStomp: noise(line('drum', 0.1, 'A3+E4', 1.1), line('air', 0.3, 'C3>C1', 1.2)),
  bossOutwitted: noise(line('block', 0.1, 'G3', 1.5), line('flute', 0.14, '. C5>C6 C6>C4 -', 1.1)),

  // Rock-paper-scissors
  shake: noise(line('drum', 0.15, 'G4 A4 B4', 0.7), line('shaker', 0.15, 'x x x', 1.5)),
  ready: noise(line('block', 0.05, 'C4 E4', 0.9)),
  roundWon: chime(line('marimba', 0.07, 'C5 G5'), line('bell', 0.07, '. C6', 0.6)),
  roundDrawn: chime(line('marimba', 0.1, 'E4 E4', 0.7)),
  roundLost: chime(line('pluck', 0.11, 'E4 A3 - -', 0.9), line('bass', 0.11, '. A2>E2 - -')),

  // Tic-tac-toe: two quick strokes, and one round one.
  markX: chime(line('marimba', 0.1, 'C5 E5', 0.65), line('brush', 0.1, 'x E4', 0.8)),
  markO: chime(line('pop', 0.15, 'C4>C5', 0.6), line('marimba', 0.1, '. G4', 0.65)),
  undo: chime(line('pluck', 0.07, 'A4 E4 -', 0.7)),
  hint: chime(line('bell', 0.09, 'G5 D6', 0.7)),

  // The farm
  chick: noise(line('flute', 0.06, 'C7>G7 . D7>A7', 0.7)),
  hen: noise(line('reed', 0.05, 'A4>F4 . A4>F4 . . F4>D5 D5>B4 -', 0.7)),
  cow: noise(line('reed', 0.2, 'G2>C3 C3>A2 - -', 0.9)),
  sheep: noise(line('reed', 0.045, 'D4>E4 E4>D4 . E4>D4 . Eb4>D4 . D4>C4 . D4>B3', 0.8)),
  pig: noise(
    line('reed', 0.06, 'C3>G3 G3>A2 . C3>A3 A3>G2', 0.8),
    line('air', 0.06, 'C3 - . C3 -', 0.5),
  ),
  duck: noise(line('reed', 0.06, 'E4>B3 - . E4>A3 -', 0.8), line('air', 0.06, 'G4 . . G4', 0.3)),
  cat: noise(line('reed', 0.14, 'C5>G5 G5>B4 - -', 0.55)),
  dog: noise(line('reed', 0.09, 'A3>D3 . A3>C3', 0.9), line('brush', 0.09, 'C3 . C3', 1.5)),
  frog: noise(line('reed', 0.022, 'C3 . D3 . E3 . . . . G3 . A3 . B3', 0.9)),
  owl: noise(line('flute', 0.13, 'A4>G4 . G4>A4 A4>F4 -', 1.2)),
  bee: noise(line('reed', 0.2, 'A3>C4 C4>G3 G3>B3', 0.4)),
  squeak: noise(line('pop', 0.06, 'A6>D7 . B6>F7', 0.35)),
  rustle: noise(line('shaker', 0.05, 'G3 C4 E3 A3 . F3', 2), line('air', 0.25, 'C5', 0.15)),
  windmill: noise(
    line('air', 0.2, 'C3>C4 C4>C3 C3>C4 C4>C3', 0.6),
    line('block', 0.2, 'C3 E3 C3 E3', 0.6),
  ),
  knock: noise(line('block', 0.13, 'C3 C3', 1.5), line('drum', 0.13, 'C5 C5', 0.4)),
  cup: chime(line('bell', 0.12, 'C6+G6 . E6', 0.8)),
  dress: chime(line('air', 0.1, 'C4>C6', 0.3), line('pluck', 0.06, '. E5 A5 - -', 0.8)),
};

export type EffectName = keyof typeof EFFECTS;
