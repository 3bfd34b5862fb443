import { vectorOf, type Command } from './command';
import { cellAt, walk, type Terrain } from './terrain';
import { CENTRE, TICKS_PER_SECOND, type Body } from './units';

export const HERO_SPEED = 300 / TICKS_PER_SECOND;
export const MUD_FACTOR = 0.5;
const BOOST_FACTOR = 1.4;
/** The share of the wanted change in velocity that ice allows on one tick. */
const ICE_GRIP = 0.06;

export interface Hero extends Body {
  /** Ticks left in which nothing can hurt. */
  grace: number;
  /** Ticks left of extra speed. */
  boost: number;
  /** Takes the next hit in place of a life. */
  shield: boolean;
}

export function createHero(): Hero {
  return { x: CENTRE.x, y: CENTRE.y, vx: 0, vy: 0, grace: 0, boost: 0, shield: false };
}

export function moveHero(hero: Hero, terrain: Terrain, command: Command): void {
  const ground = terrain[cellAt(hero)];
  const speed =
    HERO_SPEED * (hero.boost > 0 ? BOOST_FACTOR : 1) * (ground === 'mud' ? MUD_FACTOR : 1);
  const grip = ground === 'ice' ? ICE_GRIP : 1;
  const wanted = vectorOf(command);
  const { x, y } = hero;
  walk(
    terrain,
    hero,
    hero.vx * (1 - grip) + wanted.x * speed * grip,
    hero.vy * (1 - grip) + wanted.y * speed * grip,
  );
  hero.vx = hero.x - x;
  hero.vy = hero.y - y;
  if (hero.grace > 0) hero.grace--;
  if (hero.boost > 0) hero.boost--;
}
