import { commandToward, STILL, type Command } from '../../../../core/harvest/command';
import { HEIGHT, WIDTH, type Point } from '../../../../core/harvest/units';
import { heldDirection } from '../../../input/held-direction';
import { heldPointer } from '../../../input/pointer';

/** More than the longest step, so that the rabbit comes to rest instead of trembling. */
const ARRIVED = 8;

/** What the keys or the pad say now. */
export function heldCommand(): Command {
  const { x, y } = heldDirection();
  return commandToward(x, y);
}

/** The way from the hero to a pointer held over `area`, which covers the field. */
export function pointerCommand(area: Element | null, hero: Point): Command {
  const pointer = area && heldPointer(area);
  if (!pointer) return STILL;
  const x = pointer.x * WIDTH - hero.x;
  const y = pointer.y * HEIGHT - hero.y;
  return Math.hypot(x, y) < ARRIVED ? STILL : commandToward(x, y);
}
