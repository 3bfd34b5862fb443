import { commandToward, HEADINGS, STILL, type Command } from './command';
import { isHarmful, moveEnemy, type Enemy } from './enemies';
import type { Field } from './field';
import { HERO_SPEED, moveHero, type Hero } from './hero';
import { routeLength, waypoint } from './routes';
import { HIT_DISTANCE, REACH, startRun, step, type Run } from './run';
import { cellAt, CLEARANCE, hasRoom, middleOf, type Terrain } from './terrain';
import { distance, secondsIn, TILE, type Point } from './units';

/** A player: asked once a tick, it answers with a command like anyone else. */
export type Pilot = (run: Run) => Command;

/** What a player can see on the screen. */
export interface View {
  terrain: Terrain;
  hero: Hero;
  enemies: Enemy[];
  goal: Point;
}

/** Hold a command for some ticks, then make for the goal. */
interface Move {
  command: Command;
  ticks: number;
}

const LOOKAHEAD = 36;
const THINK_TICKS = 4;
/** Passing closer than this to an enemy has a cost, which grows toward a hit. */
const COMFORT = HIT_DISTANCE + 22;
const HIT_COST = 5000;
const NOTICE_DISTANCE = 340;
const GIFT_DETOUR = 220;

const STRAIGHT_ON: Move = { command: STILL, ticks: 0 };
const DODGES: Move[] = [8, 22].flatMap((ticks) =>
  [STILL, ...Array.from({ length: 8 }, (_, eighth) => 1 + (eighth * HEADINGS) / 8)].map(
    (command) => ({ command, ticks }),
  ),
);

function chooseGoal({ field: { terrain }, hero, crop, gift }: Run): Point {
  if (!gift || (gift.kind === 'shield' && hero.shield)) return crop;
  const withGift = routeLength(terrain, hero, gift) + routeLength(terrain, gift, crop);
  return withGift - routeLength(terrain, hero, crop) < GIFT_DETOUR ? gift : crop;
}

export function look(run: Run): View {
  const { hero } = run;
  const matters = (enemy: Enemy): boolean =>
    enemy.kind === 'crow' ? enemy.phase !== 'away' : distance(enemy, hero) < NOTICE_DISTANCE;
  return copyOf({
    terrain: run.field.terrain,
    hero,
    enemies: run.enemies.filter(matters),
    goal: chooseGoal(run),
  });
}

function copyOf({ terrain, hero, enemies, goal }: View): View {
  return { terrain, hero: { ...hero }, enemies: enemies.map((enemy) => ({ ...enemy })), goal };
}

/** Plays one tick in the mind's eye. */
export function imagine({ terrain, hero, enemies }: View, command: Command): void {
  moveHero(hero, terrain, command);
  for (const enemy of enemies) moveEnemy(enemy, terrain, hero);
}

/** Running exactly along a line of the grid, the hero meets a corner head on and cannot roll. */
function isSnagged(terrain: Terrain, hero: Hero): boolean {
  const isOnGridLine = hero.x % TILE === 0 || hero.y % TILE === 0;
  return isOnGridLine && hero.vx === 0 && hero.vy === 0 && !hasRoom(terrain, hero, CLEARANCE + 1);
}

function commandFor(move: Move, tick: number, { terrain, hero, goal }: View): Command {
  if (tick < move.ticks) return move.command;
  const via = isSnagged(terrain, hero) ? middleOf(cellAt(hero)) : waypoint(terrain, hero, goal);
  // On ice, lean against the slide.
  const lean = terrain[cellAt(hero)] === 'ice' ? distance(hero, via) / (1.5 * HERO_SPEED) : 0;
  return commandToward(via.x - hero.x - hero.vx * lean, via.y - hero.y - hero.vy * lean);
}

/** What a move costs: the danger on the way, and the way still to go. Both are in field units. */
function weigh(move: Move, seen: View): { danger: number; toGo: number } {
  const view = copyOf(seen);
  const { hero, goal } = view;
  let danger = 0;
  let ticksSpared = 0;
  for (let tick = 0; tick < LOOKAHEAD; tick++) {
    imagine(view, commandFor(move, tick, view));
    if (ticksSpared === 0 && distance(hero, goal) < REACH) ticksSpared = LOOKAHEAD - tick;
    // Past the goal the hero will be making for another, so only the next few ticks are known.
    if (ticksSpared - (LOOKAHEAD - tick) > 2 * THINK_TICKS) break;
    if (hero.grace > 0) continue;
    for (const enemy of view.enemies) {
      const gap = distance(enemy, hero);
      if (gap >= COMFORT || !isHarmful(enemy)) continue;
      danger += COMFORT - gap;
      if (gap < HIT_DISTANCE) return { danger: HIT_COST * (2 - tick / LOOKAHEAD), toGo: 0 };
    }
  }
  const toGo = ticksSpared > 0 ? -ticksSpared * HERO_SPEED : routeLength(view.terrain, hero, goal);
  return { danger, toGo };
}

/** The next commands of the best move in sight. It plays them out on `view`. */
export function plan(view: View, ticks: number): Command[] {
  let best = STRAIGHT_ON;
  const straight = weigh(best, view);
  let least = straight.danger + straight.toGo;
  for (const move of straight.danger > 0 ? DODGES : []) {
    const { danger, toGo } = weigh(move, view);
    if (danger + toGo >= least) continue;
    least = danger + toGo;
    best = move;
  }
  return Array.from({ length: ticks }, (_, tick) => {
    const command = commandFor(best, tick, view);
    imagine(view, command);
    return command;
  });
}

export function createAutopilot(): Pilot {
  let planned: Command[] = [];
  return (run) => {
    if (planned.length === 0) planned = plan(look(run), THINK_TICKS);
    return planned.shift()!;
  };
}

/** Lets a pilot play a field to its end. */
export function fly(field: Field, pilot: Pilot): { run: Run; commands: Command[] } {
  const run = startRun(field);
  const commands: Command[] = [];
  while (!run.outcome) {
    const command = pilot(run);
    commands.push(command);
    step(run, command);
  }
  return { run, commands };
}

/** The par time in seconds for a level that takes the autopilot this many ticks. */
export function parFor(ticks: number): number {
  return Math.ceil(secondsIn(ticks) * 1.35 + 2);
}
