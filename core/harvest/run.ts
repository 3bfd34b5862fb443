import { createRandom, type Random } from '../random';
import type { Command } from './command';
import * as endless from './endless';
import { isHarmful, moveEnemy, spawn, standBack, type Enemy } from './enemies';
import { createHero, moveHero, type Hero } from './hero';
import type { Field, GiftKind } from './layout';
import { freePlace } from './placement';
import { distance, ticksIn, type Point } from './units';

export const LIVES = 3;
/** Figures are drawn about 60 units wide: a hit needs a real overlap, and a crop only a brush. */
export const HIT_DISTANCE = 30;
export const REACH = 42;
export const GRACE_TICKS = ticksIn(2);

export const CLOCK_GIFT_SECONDS = 10;
const BOOST_TICKS = ticksIn(6);
const GIFT_TICKS = ticksIn(8);
const FIRST_GIFT_AT = 2;
const CROPS_PER_GIFT = 5;

export const OUTCOMES = ['won', 'out-of-lives', 'out-of-time', 'ended'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Something that happened on the last tick, and where, for the picture and the sound. */
export interface Happening extends Point {
  kind: 'crop' | 'hit' | 'shield-broken' | GiftKind;
}

export interface Run {
  field: Field;
  tick: number;
  ticksLeft: number;
  crops: number;
  /** The same as `crops`, except in Endless, where a crop is worth its combo. */
  score: number;
  combo: number;
  comboTicksLeft: number;
  lives: number;
  hero: Hero;
  enemies: Enemy[];
  crop: Point;
  gift: (Point & { kind: GiftKind; ticksLeft: number }) | null;
  outcome: Outcome | null;
  happenings: Happening[];
  /** Crops and gifts have a generator of their own, so a field gives everyone the same ones. */
  cropRandom: Random;
  enemyRandom: Random;
}

export function startRun(field: Field): Run {
  // Classic begins without a look at the field, and is where newcomers find their keys.
  const hero = { ...createHero(), grace: field.mode === 'classic' ? GRACE_TICKS : 0 };
  const cropRandom = createRandom(field.seed + 1);
  const enemyRandom = createRandom(field.seed + 2);
  return {
    field,
    tick: 0,
    ticksLeft: ticksIn(field.layout.seconds),
    crops: 0,
    score: 0,
    combo: 0,
    comboTicksLeft: 0,
    lives: LIVES,
    hero,
    enemies: field.layout.enemies.flatMap((plan) => spawn(plan, enemyRandom, field.terrain, hero)),
    crop: freePlace(cropRandom, field.terrain, hero),
    gift: null,
    outcome: null,
    happenings: [],
    cropRandom,
    enemyRandom,
  };
}

function report(run: Run, kind: Happening['kind'], { x, y }: Point): void {
  run.happenings.push({ kind, x, y });
}

function addTime(run: Run, ticks: number): void {
  if (run.field.mode !== 'endless') run.ticksLeft += ticks;
  else if (run.tick < endless.LAST_PURCHASE) {
    run.ticksLeft = Math.min(run.ticksLeft + ticks, endless.MAX_CLOCK);
  }
}

function gatherCrop(run: Run): void {
  const { mode, layout, terrain } = run.field;
  const gathered = run.crop;
  report(run, 'crop', gathered);
  run.crops++;
  if (mode === 'endless') {
    run.combo = Math.min(run.combo + 1, endless.MAX_COMBO);
    run.comboTicksLeft = endless.COMBO_TICKS;
    addTime(run, endless.timeBought(run.tick));
  }
  run.score += Math.max(run.combo, 1);
  // The hero is beside the gathered crop, so what keeps away from that keeps away from the hero.
  run.crop = freePlace(run.cropRandom, terrain, gathered);

  // There is no kind between gifts, where the index is not whole.
  const kind = layout.gifts[((run.crops - FIRST_GIFT_AT) / CROPS_PER_GIFT) % layout.gifts.length];
  if (!kind) return;
  const place = freePlace(run.cropRandom, terrain, gathered, run.crop);
  run.gift = { ...place, kind, ticksLeft: GIFT_TICKS };
}

function updateGift(run: Run): void {
  const { gift, hero } = run;
  if (!gift) return;
  const taken = distance(hero, gift) < REACH;
  if (taken || --gift.ticksLeft === 0) run.gift = null;
  if (!taken) return;
  report(run, gift.kind, gift);
  if (gift.kind === 'clock') addTime(run, ticksIn(CLOCK_GIFT_SECONDS));
  else if (gift.kind === 'speed') hero.boost = BOOST_TICKS;
  else hero.shield = true;
}

function takeHit(run: Run): void {
  const { hero } = run;
  report(run, hero.shield ? 'shield-broken' : 'hit', hero);
  if (hero.shield) {
    hero.shield = false;
  } else {
    run.lives--;
    run.combo = run.comboTicksLeft = 0;
    Object.assign(hero, createHero());
    for (const enemy of run.enemies) standBack(enemy, run.enemyRandom, run.field.terrain, hero);
  }
  hero.grace = GRACE_TICKS;
}

/** Whether the player may stop here and keep the score. */
export function canEnd({ field, outcome }: Run): boolean {
  return field.mode === 'endless' && !outcome;
}

/** Stops a run as it stands, if `canEnd`. */
export function endRun(run: Run): void {
  if (canEnd(run)) run.outcome = 'ended';
}

/** Advances a run by one tick, in place. A finished run stays as it is. */
export function step(run: Run, command: Command): void {
  if (run.happenings.length > 0) run.happenings = [];
  if (run.outcome) return;
  const { hero, enemies } = run;
  const { mode, seed, layout, terrain } = run.field;
  run.tick++;
  run.ticksLeft--;
  if (run.comboTicksLeft > 0 && --run.comboTicksLeft === 0) run.combo = 0;

  moveHero(hero, terrain, command);
  for (const enemy of enemies) moveEnemy(enemy, terrain, hero);
  if (mode === 'endless' && run.tick % endless.WAVE_TICKS === 0) {
    enemies.push(...endless.waveOf(run.tick / endless.WAVE_TICKS, seed, terrain, hero));
  }

  updateGift(run);
  if (distance(hero, run.crop) < REACH) gatherCrop(run);
  if (layout.target !== null && run.score >= layout.target) {
    run.outcome = 'won';
    return;
  }
  const hurts = (enemy: Enemy): boolean => isHarmful(enemy) && distance(enemy, hero) < HIT_DISTANCE;
  if (hero.grace === 0 && enemies.some(hurts)) takeHit(run);
  if (run.lives === 0) run.outcome = 'out-of-lives';
  else if (run.ticksLeft === 0) run.outcome = 'out-of-time';
}
