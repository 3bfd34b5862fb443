import { createAutopilot, flyTogether, type Pilot } from '../../core/harvest/autopilot';
import { STILL } from '../../core/harvest/command';
import { nearestErrand } from '../../core/harvest/errands';
import { fieldOf, type Field } from '../../core/harvest/field';
import type { Level } from '../../core/harvest/layout';
import { levelCode } from '../../core/harvest/levels';
import { startRun, step, type Run } from '../../core/harvest/run';
import { partyOf } from '../../core/harvest/setup';
import { followTap, tapAt, type Tap } from '../../core/harvest/tap';
import { distance, ticksIn, type Point } from '../../core/harvest/units';

const TAP_TICKS = ticksIn(2);

export function fieldFor(level: Level): Field {
  return fieldOf(levelCode(level));
}

/** Autopilots in every seat, without help. */
export function flyField(field: Field, players = 1): Run {
  const pilots = Array.from({ length: players }, (_, seat) => createAutopilot(seat));
  return flyTogether(field, pilots, partyOf(pilots.map(() => false))).run;
}

export function flyLevel(level: Level, players = 1): Run {
  return flyField(fieldFor(level), players);
}

/** Dodges as well as the autopilot, but always runs to the nearest thing and never hops. */
export function createGreedyPilot(): Pilot {
  return createAutopilot(0, { choose: nearestErrand, hops: false });
}

/** Taps the nearest crop, or whatever else the job wants, once in two seconds, and looks at nothing else. */
export function createTapper(): Pilot {
  let tap: Tap | undefined;
  return (run) => {
    if (run.tick % TAP_TICKS === 0) tap = tapAt(run, 0, nearestErrand(run, run.hero, true));
    const command = tap ? followTap(run, 0, tap) : null;
    if (command === null) tap = undefined;
    return command ?? STILL;
  };
}

/** How far from the spot of a tap the hero stops, on a field without enemies or an end. */
export function missOfTap(field: Field, point: Point): number {
  const run = Object.assign(startRun(field), { enemies: [], target: null, boss: null });
  run.field = { ...field, layout: { ...field.layout, boss: undefined, gifts: [] } };
  const tap = tapAt(run, 0, point);
  let nearest = Infinity;
  for (let command; (command = followTap(run, 0, tap)) !== null && !run.outcome;) {
    step(run, command);
    // A tap on a burrow ends at its other mouth.
    const mouth = run.happenings.find(({ kind }) => kind === 'burrow');
    nearest = mouth && distance(mouth, tap.spot) < 36 ? 0 : distance(run.hero, tap.spot);
  }
  return Math.min(nearest, distance(run.hero, tap.spot));
}
