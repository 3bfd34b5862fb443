import type { Level } from '../layout';
import { AUTUMN } from './autumn';
import { SPRING } from './spring';
import { SUMMER } from './summer';
import { WINTER } from './winter';

/** In the order in which they open. */
export const LEVELS: readonly Level[] = [...SPRING, ...SUMMER, ...AUTUMN, ...WINTER];

export function levelAfter(level: Level): Level | undefined {
  return LEVELS[LEVELS.indexOf(level) + 1];
}
