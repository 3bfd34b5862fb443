import type Phaser from 'phaser';
import type { Body, Point } from '../../../../core/harvest/units';
import type { StageScene } from '../../../stage/stage-scene';
import { texture } from './textures';

export const DEPTH = { floor: -100, air: 1000, effects: 2000 };

/** The simulation has a figure's middle; its feet are this far below. */
export const FEET = 23;
const FEET_IN_PICTURE = 0.92;

/** When a frame is drawn. Every pose follows from this, so pausing and seeking need no care. */
export interface Moment {
  /** In ticks, with a fraction. */
  time: number;
  /** The part of the last tick that has yet to be shown. */
  lag: number;
  /** Reduced motion: no bobbing, squashing or blinking. */
  isCalm: boolean;
}

export function placeAt(body: Body, { lag }: Moment): Point {
  return { x: body.x - body.vx * lag, y: body.y - body.vy * lag };
}

/** From -1 to 1 and back once in `period` ticks; 0 under reduced motion. */
export function sway({ time, isCalm }: Moment, period: number, offset = 0): number {
  return isCalm ? 0 : Math.sin(2 * Math.PI * (time / period + offset));
}

interface Pose {
  picture: string;
  /** Its height above its shadow. */
  lift?: number;
  /** Above 0 it is taller and thinner. */
  stretch?: number;
  size?: number;
  tilt?: number;
  alpha?: number;
}

/** A picture that stands on the ground, with its shadow. */
export class Figure {
  private readonly body: Phaser.GameObjects.Image;
  private readonly shadow: Phaser.GameObjects.Image;
  private picture = 'shadow';

  constructor(private readonly scene: StageScene) {
    const key = texture(scene, this.picture);
    this.shadow = scene.add.image(0, 0, key).setDepth(DEPTH.floor).setVisible(false);
    this.body = scene.add.image(0, 0, key).setVisible(false);
  }

  /** Turns to the left or the right; going straight up or down, it stays as it was. */
  face(vx: number): void {
    if (Math.abs(vx) > 0.2) this.body.setFlipX(vx < 0);
  }

  show({ x, y }: Point, pose: Pose, depth = y): void {
    const { picture, lift = 0, stretch = 0, size = 1, tilt = 0, alpha = 1 } = pose;
    if (picture !== this.picture) {
      this.picture = picture;
      this.body.setTexture(texture(this.scene, picture)).setOrigin(0.5, FEET_IN_PICTURE);
    }
    this.body.setPosition(x, y + FEET - lift).setScale(size - stretch, size + stretch);
    this.body.setRotation(tilt).setAlpha(alpha).setDepth(depth).setVisible(true);
    this.shadow.setPosition(x, y + FEET).setScale(size * Math.max(0.5, 1 - lift / 60));
    this.shadow.setAlpha(alpha).setVisible(true);
  }

  hide(): void {
    this.body.setVisible(false);
    this.shadow.setVisible(false);
  }
}
