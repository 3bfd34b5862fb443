import type Phaser from 'phaser';
import type { Attack } from '../../../../core/rps/attacks';
import type { StageScene } from '../../../stage/stage-scene';
import { picture } from '../pictures';
import { COUNTER_Y, SCENE } from './layout';

const WIDTH = 72;
const NEXT = { x: SCENE.width / 2, y: COUNTER_Y + 54 };
const SPENT = { x: NEXT.x + 92, angle: 7 };
const FLIP_MS = 130;
const SLIDE_DELAY_MS = 260;

/** The enemy's next attack, face down, and beside it the one that was last turned over. */
export class TableCards {
  private readonly next: Phaser.GameObjects.Image;
  private readonly spent: Phaser.GameObjects.Image;

  constructor(private readonly scene: StageScene) {
    this.next = scene.add.image(NEXT.x, NEXT.y, scene.art(picture('card-back'), WIDTH));
    this.spent = scene.add.image(SPENT.x, NEXT.y, '__DEFAULT');
  }

  show(last: Attack | undefined, hasNext: boolean): void {
    this.scene.tweens.killTweensOf([this.next, this.spent]);
    this.next.setVisible(hasNext).setY(NEXT.y).setAlpha(1);
    this.spent
      .setVisible(last !== undefined)
      .setX(SPENT.x)
      .setAngle(SPENT.angle)
      .setScale(1);
    if (last) this.spent.setTexture(this.scene.art(picture(`card-${last}`), WIDTH));
  }

  deal(delay = 0): void {
    this.next.setY(NEXT.y - 24).setAlpha(0);
    this.scene.tweens.add({ targets: this.next, y: NEXT.y, alpha: 1, delay, duration: 160 });
  }

  turnOver(): void {
    this.spent.setX(NEXT.x).setAngle(0).setScale(0.1, 1);
    this.scene.tweens.add({ targets: this.spent, scaleX: 1, duration: FLIP_MS });
    this.scene.tweens.add({
      targets: this.spent,
      ...SPENT,
      delay: SLIDE_DELAY_MS,
      duration: 180,
      ease: 'Cubic.easeOut',
    });
    this.deal(SLIDE_DELAY_MS + 60);
  }
}
