import { nextBetween, nextInt, type Random } from '../random';
import { HEADINGS, turned, vectorOf, type Command } from './command';
import { MUD_FACTOR } from './hero';
import type { EnemyPlan, Tile } from './layout';
import { freePlace } from './placement';
import { waypoint } from './routes';
import { cellAt, middleOf, walk, type Terrain } from './terrain';
import {
  COLUMNS,
  distance,
  inStartZone,
  TICKS_PER_SECOND,
  ticksIn,
  type Body,
  type Point,
} from './units';

/**
 * An enemy is harmless while `away` (out of sight) or in its `warning`; it hurts while `active`,
 * and a fox also while `asleep`.
 */
type Phase = 'away' | 'warning' | 'active' | 'asleep';

export interface Enemy extends Body {
  kind: EnemyPlan['kind'];
  phase: Phase;
  /** Ticks until the phase ends. */
  timer: number;
  speed: number;
  /** Ticks for which a crow stays away, or a fox sleeps. */
  rest: number;
  /** A beetle's route, or a fox's den. */
  places: readonly Point[];
  /** The index of the place that a beetle makes for, or the heading of a crow's next swoop. */
  leg: number;
}

export const WARNING_TICKS = ticksIn(1.1);
const CHASE_TICKS = ticksIn(4.5);
const SWOOP_SPEED = 780 / TICKS_PER_SECOND;
/** A swoop begins this far from the hero, and goes as far beyond. */
export const SWOOP_REACH = 390;
/** Shares no factor with the number of headings, so swoops come from all sides in turn. */
const SWOOP_TURN = 13;

export function placeOf([column, row]: Tile): Point {
  return middleOf(row * COLUMNS + column);
}

function enemyAt({ x, y }: Point, kind: Enemy['kind'], details: Partial<Enemy>): Enemy {
  const usual = { vx: 0, vy: 0, timer: 0, speed: 0, rest: 0, places: [], leg: 0 };
  return { x, y, kind, phase: 'active', ...usual, ...details };
}

export function spawn(plan: EnemyPlan, random: Random, terrain: Terrain, hero: Point): Enemy[] {
  if (plan.kind === 'crow') {
    const rest = ticksIn(plan.rest);
    const leg: Command = 1 + nextInt(random, HEADINGS);
    return [enemyAt(hero, 'crow', { phase: 'away', timer: rest, rest, leg })];
  }
  const speed = plan.speed / TICKS_PER_SECOND;
  if (plan.kind === 'beetle') {
    const places = plan.route.map(placeOf);
    return [enemyAt(places[0]!, 'beetle', { speed, places, leg: 1 })];
  }
  if (plan.kind === 'fox') {
    const den = placeOf(plan.den);
    const rest = ticksIn(plan.nap);
    return [enemyAt(den, 'fox', { phase: 'asleep', timer: rest, speed, rest, places: [den] })];
  }
  const axisSpeed = (): number =>
    nextBetween(random, speed / 2, speed) * (nextInt(random, 2) === 0 ? -1 : 1);
  return Array.from({ length: plan.count }, () => {
    const velocity = { vx: axisSpeed(), vy: axisSpeed() };
    return enemyAt(freePlace(random, terrain, hero), 'toadstool', velocity);
  });
}

export function isHarmful({ phase }: Enemy): boolean {
  return phase === 'active' || phase === 'asleep';
}

function enter(enemy: Enemy, phase: Phase, ticks: number): void {
  enemy.phase = phase;
  enemy.timer = ticks;
}

function aimAt(enemy: Enemy, goal: Point, speed: number): void {
  const gap = distance(enemy, goal);
  const share = gap > speed ? speed / gap : 1;
  enemy.vx = (goal.x - enemy.x) * share;
  enemy.vy = (goal.y - enemy.y) * share;
}

function bounce(toadstool: Enemy, terrain: Terrain): void {
  const x = toadstool.x + toadstool.vx;
  const y = toadstool.y + toadstool.vy;
  walk(terrain, toadstool, toadstool.vx, toadstool.vy);
  if ((toadstool.x - x) * toadstool.vx < 0) toadstool.vx = -toadstool.vx;
  if ((toadstool.y - y) * toadstool.vy < 0) toadstool.vy = -toadstool.vy;
}

function patrol(beetle: Enemy): void {
  const goal = beetle.places[beetle.leg]!;
  if (distance(beetle, goal) <= beetle.speed) beetle.leg = (beetle.leg + 1) % beetle.places.length;
  aimAt(beetle, goal, beetle.speed);
  beetle.x += beetle.vx;
  beetle.y += beetle.vy;
}

function swoop(crow: Enemy, hero: Point): void {
  if (crow.phase === 'active') {
    crow.x += crow.vx;
    crow.y += crow.vy;
  }
  if (--crow.timer > 0) return;
  if (crow.phase === 'active') return enter(crow, 'away', crow.rest);
  crow.leg = turned(crow.leg, SWOOP_TURN);
  const heading = vectorOf(crow.leg);
  crow.x = hero.x - heading.x * SWOOP_REACH;
  crow.y = hero.y - heading.y * SWOOP_REACH;
  crow.vx = heading.x * SWOOP_SPEED;
  crow.vy = heading.y * SWOOP_SPEED;
  enter(crow, 'warning', WARNING_TICKS);
}

function chase(fox: Enemy, terrain: Terrain, hero: Point): void {
  if (fox.phase === 'active') {
    const speed = fox.speed * (terrain[cellAt(fox)] === 'mud' ? MUD_FACTOR : 1);
    aimAt(fox, waypoint(terrain, fox, hero), speed);
    walk(terrain, fox, fox.vx, fox.vy);
  }
  if (--fox.timer > 0) return;
  if (fox.phase === 'active') enter(fox, 'asleep', fox.rest);
  else enter(fox, 'active', CHASE_TICKS);
}

/** Draws no random number, so the autopilot can look ahead without knowing more than a player. */
export function moveEnemy(enemy: Enemy, terrain: Terrain, hero: Point): void {
  if (enemy.phase === 'warning') {
    if (--enemy.timer > 0) return;
    const swoopTicks = (2 * SWOOP_REACH) / SWOOP_SPEED;
    enter(enemy, 'active', enemy.kind === 'crow' ? swoopTicks : CHASE_TICKS);
  } else if (enemy.kind === 'toadstool') bounce(enemy, terrain);
  else if (enemy.kind === 'beetle') patrol(enemy);
  else if (enemy.kind === 'crow') swoop(enemy, hero);
  else chase(enemy, terrain, hero);
}

/** Gives the hero room after a lost life. No beetle's route enters the starting zone. */
export function standBack(enemy: Enemy, random: Random, terrain: Terrain, hero: Point): void {
  if (enemy.kind === 'crow') enter(enemy, 'away', enemy.rest);
  else if (enemy.kind === 'fox') enter(Object.assign(enemy, enemy.places[0]), 'asleep', enemy.rest);
  else if (inStartZone(enemy)) Object.assign(enemy, freePlace(random, terrain, hero));
}
