import { reducedMotion } from '../settings';
import type { StageScene } from './stage-scene';

const LONGEST_FLIGHT_MS = 560;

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
  const pieces = Array.from({ length: count }, (_, index) => ({
    image: scene.add.image(x, y, texture).setDepth(depth),
    angle: ((index + Math.random() * 0.6) / count) * 2 * Math.PI,
    distance: radius * (0.6 + Math.random() * 0.4),
    pace: 1 + Math.random() * 0.5,
  }));
  // One tween moves them all, because making one is what costs a frame its time.
  const flight = { share: 0 };
  const place = (): void => {
    for (const { image, angle, distance, pace } of pieces) {
      const share = Math.min(1, flight.share * pace);
      const out = 1 - (1 - share) ** 3;
      image
        .setPosition(x + Math.cos(angle) * distance * out, y + Math.sin(angle) * distance * out)
        .setRotation(angle + 1.5 * out)
        .setScale(1 - share ** 3);
    }
  };
  place();
  scene.tweens.add({
    targets: flight,
    share: 1,
    duration: LONGEST_FLIGHT_MS,
    onUpdate: place,
    onComplete: () => pieces.forEach(({ image }) => image.destroy()),
  });
}
