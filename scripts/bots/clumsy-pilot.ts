import { imagine, look, plan, type Pilot } from '../../core/harvest/autopilot';
import { STILL, turned, type Command } from '../../core/harvest/command';
import { ticksIn } from '../../core/harvest/units';
import { createRandom, nextInt } from '../../core/random';

const REACTION_TICKS = ticksIn(0.25);
/** Each new course is off by up to this many headings of 11.25°, small errors being likelier. */
const WOBBLE = 3;

/**
 * The autopilot as a stand-in for a casual player. What it sees reaches its hands 250 ms later,
 * it sets a new course only that often, and it does not know how far off each course will be.
 */
export function createClumsyPilot(seed: number): Pilot {
  const random = createRandom(seed);
  let intended: Command[] = Array.from({ length: REACTION_TICKS }, () => STILL);
  let underWay: Command[] = [];
  return (run) => {
    if (underWay.length === 0) {
      const error = nextInt(random, WOBBLE + 1) - nextInt(random, WOBBLE + 1);
      underWay = intended.map((command) => turned(command, error));
      const view = look(run);
      for (const command of intended) imagine(view, command);
      intended = plan(view, REACTION_TICKS);
    }
    return underWay.shift() ?? STILL;
  };
}
