import type Phaser from 'phaser';
import { WARNING_TICKS, type Enemy } from '../../../../core/harvest/enemies';
import { SWOOP_REACH, type Crow } from '../../../../core/harvest/enemies/crow';
import { HEIGHT, WIDTH, type Point } from '../../../../core/harvest/units';
import type { StageScene } from '../../../stage/stage-scene';
import { STIRRING_TICKS } from '../sounds';
import { DEPTH, Figure, placeAt, sway, type Moment } from './figure';
import { MARGIN } from './frame';
import { label, texture } from './textures';

interface Gait {
  pictures: [string, string];
  ticks: number;
  tilt: number;
  lift: number;
}

const WADDLE: Gait = { pictures: ['toadstool', 'toadstool-step'], ticks: 26, tilt: 0.1, lift: 3 };
/** A walker that is not listed is drawn as a toadstool. */
const GAITS: Partial<Record<Enemy['kind'], Gait>> = {
  beetle: { pictures: ['beetle', 'beetle-step'], ticks: 14, tilt: 0.03, lift: 0 },
  fox: { pictures: ['fox-run-1', 'fox-run-2'], ticks: 16, tilt: 0.05, lift: 5 },
};

const CLIMB_TICKS = 20;

/** A crow fades as it crosses the border fence, beyond which the canvas would cut it off. */
function overField({ x, y }: Point): number {
  const inside = Math.min(x, y, WIDTH - x, HEIGHT - y);
  return Math.max(0, Math.min(1, (inside + MARGIN) / (1.5 * MARGIN)));
}

function frameOf(moment: Moment, period: number, offset = 0): 0 | 1 {
  return (moment.time / period + offset) % 1 < 0.5 ? 0 : 1;
}

/** Draws whichever enemy it is given, so one set of these serves run after run. */
export class Foe {
  private readonly figure: Figure;
  /** A "!" or a "z z" above it; under a crow, its shadow. */
  private readonly sign: Phaser.GameObjects.Image;
  private readonly lane: Phaser.GameObjects.Image;

  /** `offset` keeps enemies out of step with one another. */
  constructor(
    private readonly scene: StageScene,
    laneTexture: string,
    private readonly offset: number,
  ) {
    this.figure = new Figure(scene);
    this.lane = scene.add.image(0, 0, laneTexture).setDepth(DEPTH.floor);
    this.sign = scene.add.image(0, 0, laneTexture).setDepth(DEPTH.air);
  }

  show(enemy: Enemy | undefined, moment: Moment): void {
    this.figure.hide();
    this.sign.setVisible(false);
    this.lane.setVisible(false);
    if (!enemy) return;
    if (enemy.kind === 'crow') this.showCrow(enemy, moment);
    else if (enemy.phase === 'asleep') this.showSleeper(enemy, moment);
    else this.showWalker(enemy, GAITS[enemy.kind] ?? WADDLE, moment);
  }

  private showSign(key: string, x: number, y: number, size = 1, rotation = 0): void {
    if (this.sign.texture.key !== key) this.sign.setTexture(key);
    this.sign.setPosition(x, y).setScale(size).setRotation(rotation).setVisible(true);
  }

  private showWalker(enemy: Enemy, gait: Gait, moment: Moment): void {
    this.figure.face(enemy.vx);
    if (enemy.phase === 'warning') {
      const size = Math.min(1, 1.3 - enemy.timer / WARNING_TICKS);
      this.figure.show(enemy, { picture: gait.pictures[0], size, alpha: 0.7 });
      return this.showSign(label(this.scene, '!', 'wheat'), enemy.x, enemy.y - 58);
    }
    const rock = sway(moment, gait.ticks, this.offset);
    this.figure.show(placeAt(enemy, moment), {
      picture: gait.pictures[frameOf(moment, gait.ticks, this.offset)],
      tilt: gait.tilt * rock,
      lift: gait.lift * Math.abs(rock),
    });
  }

  private showSleeper(fox: Enemy, moment: Moment): void {
    const breath = sway(moment, 90, this.offset);
    if (fox.timer > STIRRING_TICKS) {
      this.figure.show(fox, { picture: 'fox-sleep', stretch: 0.03 * breath });
      this.showSign(label(this.scene, 'z z', 'white'), fox.x + 8, fox.y - 32 + 3 * breath, 0.65);
    } else {
      this.figure.show(fox, { picture: 'fox-run-2', tilt: 0.06 * sway(moment, 8) });
      this.showSign(label(this.scene, '!', 'wheat'), fox.x, fox.y - 62, 1.2);
    }
  }

  private showFlying(place: Point, picture: string, lift: number, alpha: number): void {
    this.figure.show(place, { picture, lift, alpha: alpha * overField(place) }, DEPTH.air);
  }

  private showCrow(crow: Crow, moment: Moment): void {
    const { x, y, vx, vy, phase, timer } = crow;
    const flapping = frameOf(moment, 14) === 0 ? 'crow-glide' : 'crow-flap';
    this.figure.face(vx);
    if (phase === 'active') return this.showFlying(placeAt(crow, moment), 'crow-swoop', 0, 1);
    if (phase === 'away') {
      const gone = crow.rest - timer - moment.lag;
      if (gone > CLIMB_TICKS || (vx === 0 && vy === 0)) return;
      const place = { x: x + vx * gone, y: y + vy * gone };
      return this.showFlying(place, flapping, 6 * gone, 1 - gone / CLIMB_TICKS);
    }
    const done = Math.max(0, 1 - (timer + moment.lag) / WARNING_TICKS);
    const angle = Math.atan2(vy, vx);
    const along = (reach: number): [number, number] => [
      x + Math.cos(angle) * reach,
      y + Math.sin(angle) * reach,
    ];
    this.lane.setPosition(...along(SWOOP_REACH)).setRotation(angle);
    this.lane.setAlpha(Math.min(1, 0.3 + 3 * done)).setVisible(true);
    // The shadow runs ahead, to show which way the crow will come.
    const shadow = along(2 * SWOOP_REACH * done);
    if (!moment.isCalm) this.showSign(texture(this.scene, 'crow-shadow'), ...shadow, 0.8, angle);
    this.showFlying(crow, flapping, 50 * (1 - done), Math.min(1, 4 * done));
  }
}
