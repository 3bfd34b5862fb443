import type { EffectName } from './effects';

/** The effects that mean the same everywhere. */
export const SOUNDS = {
  focus: 'focus',
  press: 'press',
  back: 'back',
  refuse: 'refuse',
  win: 'win',
  lose: 'lose',
  tie: 'tie',
  record: 'record',
} satisfies Record<string, EffectName>;
