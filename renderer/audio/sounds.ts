import type { Sound } from './sound';

type Shared = 'focus' | 'press' | 'back' | 'refuse' | 'win' | 'lose' | 'tie' | 'record';

/** The sounds that mean the same everywhere. */
export const SOUNDS: Record<Shared, Sound> = {
  focus: [{ effect: 'focus' }],
  press: [{ effect: 'press' }],
  back: [{ effect: 'back' }],
  refuse: [{ effect: 'refuse' }],
  win: [{ effect: 'win' }],
  lose: [{ effect: 'lose' }],
  tie: [{ effect: 'tie' }],
  record: [{ effect: 'record' }],
};
