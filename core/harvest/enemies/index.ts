import type { Random } from '../../random';
import type { Terrain } from '../terrain';
import type { Point } from '../units';
import { beetle, type Beetle, type BeetlePlan } from './beetle';
import type { Behaviour } from './behaviour';
import { crow, type Crow, type CrowPlan } from './crow';
import { fox, type Fox, type FoxPlan } from './fox';
import { toadstool, type Toadstool, type ToadstoolPlan } from './toadstool';

export { WARNING_TICKS } from './behaviour';

export type EnemyPlan = ToadstoolPlan | BeetlePlan | CrowPlan | FoxPlan;
export type Enemy = Toadstool | Beetle | Crow | Fox;
type Kind = Enemy['kind'];

const BEHAVIOURS: {
  [Own in Kind]: Behaviour<Extract<EnemyPlan, { kind: Own }>, Extract<Enemy, { kind: Own }>>;
} = { toadstool, beetle, crow, fox };

export const ENEMY_KINDS = Object.keys(BEHAVIOURS);

/** To be given only plans and enemies of that kind. */
export function behaviourOf(kind: Kind): Behaviour<EnemyPlan, Enemy> {
  return BEHAVIOURS[kind];
}

export function spawn(plan: EnemyPlan, random: Random, terrain: Terrain, hero: Point): Enemy[] {
  return behaviourOf(plan.kind).spawn(plan, random, terrain, hero);
}

export function moveEnemy(enemy: Enemy, terrain: Terrain, hero: Point): void {
  behaviourOf(enemy.kind).move(enemy, terrain, hero);
}

export function isHarmful(enemy: Enemy): boolean {
  return behaviourOf(enemy.kind).isHarmful(enemy);
}

export function standBack(enemy: Enemy, random: Random, terrain: Terrain, hero: Point): void {
  behaviourOf(enemy.kind).standBack(enemy, random, terrain, hero);
}
