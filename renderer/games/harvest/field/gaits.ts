import type { Avatar } from '../../../../core/settings';

/** How an animal carries itself. */
export interface Gait {
  /** The height and the length in ticks of one bound. */
  bound: number;
  ticks: number;
  /** How far it rolls from side to side, in radians. */
  roll: number;
  /** How much it stretches and squashes. */
  spring: number;
}

export const GAITS: Record<Avatar, Gait> = {
  rabbit: { bound: 11, ticks: 15, roll: 0, spring: 0.12 },
  frog: { bound: 16, ticks: 20, roll: 0, spring: 0.22 },
  sheep: { bound: 12, ticks: 15, roll: 0.05, spring: 0.07 },
  chick: { bound: 8, ticks: 9, roll: 0.08, spring: 0.1 },
  cat: { bound: 8, ticks: 13, roll: 0, spring: 0.16 },
  dog: { bound: 8, ticks: 12, roll: 0.07, spring: 0.1 },
  bear: { bound: 5, ticks: 16, roll: 0.1, spring: 0.05 },
  cow: { bound: 5, ticks: 15, roll: 0.05, spring: 0.04 },
  pig: { bound: 6, ticks: 11, roll: 0.04, spring: 0.13 },
  duck: { bound: 4, ticks: 11, roll: 0.18, spring: 0.05 },
  mouse: { bound: 3, ticks: 7, roll: 0.03, spring: 0.08 },
  hedgehog: { bound: 3, ticks: 9, roll: 0.11, spring: 0.04 },
};
