import type Phaser from 'phaser';
import { STILL, vectorOf, type Command } from '../../../../core/harvest/command';
import { GRACE_TICKS, type Run } from '../../../../core/harvest/run';
import type { StageScene } from '../../../stage/stage-scene';
import { DEPTH, Figure, placeAt, sway, type Moment } from './figure';
import { texture } from './textures';

const HOP_TICKS = 15;
const HOP_HEIGHT = 11;
const FLINCH_TICKS = 26;

/** Sitting and hopping. */
const VIEWS = {
  side: ['rabbit-idle', 'rabbit-hop'],
  front: ['rabbit-front', 'rabbit-front-hop'],
  back: ['rabbit-back', 'rabbit-back-hop'],
} as const;

/** The hero, or with a lower `opacity` its ghost. */
export class Rabbit {
  private readonly figure: Figure;
  private readonly bubble: Phaser.GameObjects.Image;
  private view: keyof typeof VIEWS = 'front';
  private setOffAt = 0;

  constructor(
    scene: StageScene,
    private readonly opacity: number,
  ) {
    this.figure = new Figure(scene);
    this.bubble = scene.add.image(0, 0, texture(scene, 'bubble')).setDepth(DEPTH.air);
  }

  /** `intent` is where it means to go, which on ice is not where it is going. */
  show({ hero, outcome, tick }: Run, moment: Moment, intent?: Command): void {
    const way = intent === undefined ? { x: hero.vx, y: hero.vy } : vectorOf(intent);
    const isMoving = !outcome && intent !== STILL && (way.x !== 0 || way.y !== 0);
    if (isMoving) {
      // A pointer's course wavers between two headings, so the view is slow to change.
      const isSideways = Math.abs(way.x) > (this.view === 'side' ? 0.5 : 0.9) * Math.abs(way.y);
      this.view = isSideways ? 'side' : way.y < 0 ? 'back' : 'front';
      this.figure.face(way.x);
    } else {
      this.setOffAt = moment.time;
      if (tick === 0 || this.view === 'back') this.view = 'front';
    }

    const hop = Math.abs(Math.sin((Math.PI * (moment.time - this.setOffAt)) / HOP_TICKS));
    const bounce = moment.isCalm ? 0 : hop;
    const isFlinching = hero.grace > GRACE_TICKS - FLINCH_TICKS && tick > FLINCH_TICKS;
    const isHurt = outcome ? outcome !== 'won' : isFlinching;
    const usual = VIEWS[this.view][isMoving && hop > 0.3 ? 1 : 0];
    const graceAlpha = hero.grace > 0 && !outcome ? 0.62 + 0.25 * sway(moment, 24) : 1;
    const place = placeAt(hero, moment);
    this.figure.show(place, {
      picture: outcome === 'won' ? 'rabbit-cheer' : isHurt ? 'rabbit-hurt' : usual,
      lift: HOP_HEIGHT * bounce,
      stretch: isMoving && !moment.isCalm ? 0.12 * (hop - 0.6) : 0.015 * sway(moment, 80),
      alpha: this.opacity * graceAlpha,
    });
    this.bubble.setVisible(hero.shield && this.opacity === 1);
    this.bubble.setPosition(place.x, place.y - 14 - (HOP_HEIGHT * bounce) / 2);
  }

  hide(): void {
    this.figure.hide();
    this.bubble.setVisible(false);
  }
}
