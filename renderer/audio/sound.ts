export type { EffectName as Sound } from './effects';
