import { melody, type Sound } from './sound';

/** The sounds that mean the same everywhere. Each game adds its own. */
export const SOUNDS = {
  focus: [{ pitch: 19, seconds: 0.05, loudness: 0.2 }],
  press: [{ pitch: 7, slideTo: 14, seconds: 0.1, wave: 'triangle', loudness: 0.5 }],
  back: [{ pitch: 9, slideTo: 2, seconds: 0.12, wave: 'triangle', loudness: 0.45 }],
  refuse: melody([-10, -11], 0.07, { wave: 'triangle', seconds: 0.1 }),
  win: [
    ...melody([7, 12, 16, 19, 16, 24], 0.11, { wave: 'triangle' }),
    ...melody([-12, -5, 0], 0.275, { loudness: 0.45, seconds: 0.5 }),
  ],
  lose: melody([7, 4, 2, -1, -5], 0.17, { wave: 'triangle', loudness: 0.5 }),
  tie: melody([7, 9, 7], 0.14, { wave: 'triangle', loudness: 0.5 }),
  record: [
    ...melody([12, 16, 19, 24, 19, 24, 28, 31], 0.09, { wave: 'triangle' }),
    ...melody([-12, -8, -5, 0], 0.21, { loudness: 0.45, seconds: 0.5 }),
  ],
} satisfies Record<string, Sound>;
