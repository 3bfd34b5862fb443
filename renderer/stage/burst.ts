import { reducedMotion } from '../settings';
import type { StageScene } from './stage-scene';

interface Burst {
  x: number;
  y: number;
  /** A texture's key. */
  texture: string;
  count: number;
  /** How far the pieces fly, in scene units. */
  radius: number;
  depth?: number;
}

/** Throws a ring of small pictures outwards, which shrink away. */
export function burst(scene: StageScene, { x, y, texture, count, radius, depth = 0 }: Burst): void {
  if (reducedMotion.peek()) return;
  for (let index = 0; index < count; index++) {
    const angle = ((index + Math.random() * 0.6) / count) * 2 * Math.PI;
    const distance = radius * (0.6 + Math.random() * 0.4);
    const piece = scene.add.image(x, y, texture).setDepth(depth).setRotation(angle);
    scene.tweens.add({
      targets: piece,
      x: x + Math.cos(angle) * distance,
      y: y + Math.sin(angle) * distance,
      rotation: angle + 1.5,
      scale: { from: 1, to: 0, ease: 'Cubic.easeIn' },
      duration: 380 + Math.random() * 180,
      ease: 'Cubic.easeOut',
      onComplete: () => piece.destroy(),
    });
  }
}
