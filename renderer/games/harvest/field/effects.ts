import { CLOCK_GIFT_SECONDS, type Happening, type Run } from '../../../../core/harvest/run';
import { cellAt } from '../../../../core/harvest/terrain';
import { CENTRE, type Point } from '../../../../core/harvest/units';
import { reducedMotion } from '../../../settings';
import { burst } from '../../../stage/burst';
import type { StageScene } from '../../../stage/stage-scene';
import { cropOf } from '../pictures';
import { DEPTH, FEET } from './figure';
import { label, texture } from './textures';

function scatter(scene: StageScene, { x, y }: Point, name: string, count: number): void {
  const radius = 30 + 6 * count;
  burst(scene, { x, y, texture: texture(scene, name), count, radius, depth: DEPTH.effects });
}

/** A picture that drifts up and fades. Under reduced motion it only fades. */
function float(scene: StageScene, { x, y }: Point, key: string, rise: number, ms: number): void {
  const image = scene.add.image(x, y, key).setDepth(DEPTH.effects);
  scene.tweens.add({
    targets: image,
    y: { value: reducedMotion.peek() ? y : Math.max(-12, y - rise), ease: 'Cubic.easeOut' },
    alpha: { value: 0, ease: 'Cubic.easeIn' },
    duration: ms,
    onComplete: () => image.destroy(),
  });
}

/** The crop leaps out of the ground and shrinks away. */
function pluck(scene: StageScene, { x, y }: Point, key: string): void {
  if (reducedMotion.peek()) return;
  const crop = scene.add.image(x, y - 20, key).setDepth(DEPTH.floor + 1);
  scene.tweens.add({
    targets: crop,
    y: { value: y - 110, ease: 'Cubic.easeOut' },
    scale: { value: 0, ease: 'Cubic.easeIn' },
    rotation: 0.9,
    duration: 320,
    onComplete: () => crop.destroy(),
  });
}

export function showHappening(scene: StageScene, run: Run, happening: Happening): void {
  const above = { x: happening.x, y: Math.max(0, happening.y - 66) };
  switch (happening.kind) {
    case 'crop':
      scatter(scene, happening, 'leaf', 5);
      if (run.combo > 1 || run.outcome) scatter(scene, happening, 'sparkle', run.combo || 12);
      pluck(scene, happening, texture(scene, cropOf(run.field)));
      return float(scene, above, label(scene, `+${run.combo || 1}`, 'white'), 36, 750);
    case 'hit':
      scatter(scene, happening, 'star', 7);
      scatter(scene, CENTRE, 'puff', 8);
      if (!reducedMotion.peek()) scene.cameras.main.shake(160, 0.005);
      return float(scene, happening, texture(scene, 'rabbit-hurt'), 30, 650);
    case 'clock':
      float(scene, above, label(scene, `+0:${CLOCK_GIFT_SECONDS}`, 'wheat'), 36, 1000);
      return scatter(scene, happening, 'sparkle', 7);
    case 'shield-broken':
      float(scene, happening, texture(scene, 'bubble'), 0, 300);
      return scatter(scene, happening, 'sparkle', 9);
    default:
      return scatter(scene, happening, 'sparkle', 7);
  }
}

/** Dust behind a running hero, and sparks behind a boosted one. */
export function kickUp(scene: StageScene, { hero, field }: Run): void {
  const isStill = Math.hypot(hero.vx, hero.vy) < 1;
  if (isStill || reducedMotion.peek()) return;
  const isSparkling = hero.boost > 0 || field.terrain[cellAt(hero)] === 'ice';
  const key = texture(scene, isSparkling ? 'sparkle' : 'puff');
  const dust = scene.add.image(hero.x - 3 * hero.vx, hero.y - 3 * hero.vy + FEET - 4, key);
  scene.tweens.add({
    targets: dust.setDepth(DEPTH.floor),
    scale: { from: hero.boost > 0 ? 1.2 : 0.8, to: 0.1 },
    duration: 380,
    onComplete: () => dust.destroy(),
  });
}
