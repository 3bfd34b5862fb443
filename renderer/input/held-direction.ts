import { padDirection } from './gamepad';
import { isKeyHeld } from './keyboard';
import type { Vector } from './pad-reading';

/** Where the keys, the d-pad or the stick point now. Each axis runs from -1 to 1. */
export function heldDirection(): Vector {
  const x = +isKeyHeld('right') - +isKeyHeld('left');
  const y = +isKeyHeld('down') - +isKeyHeld('up');
  return x !== 0 || y !== 0 ? { x, y } : padDirection();
}
