import type Phaser from 'phaser';
import type { Attack } from '../../../../core/rps/attacks';
import type { StageScene } from '../../../stage/stage-scene';
import { picture } from '../pictures';
import { COUNTER_Y, SCENE } from './layout';

const X = SCENE.width / 2;
/** A card that lies face up is there to be read, so it is larger. */
const PLACES = {
  down: { width: 72, y: COUNTER_Y + 50 },
  up: { width: 112, y: COUNTER_Y + 26 },
};
const FLIP_MS = 130;
const SHOWN_MS = 380;

/** The enemy's next attack on the table. A face-down one is turned over and cleared away. */
export class TableCards {
  private readonly next: Phaser.GameObjects.Image;
  private readonly spent: Phaser.GameObjects.Image;

  constructor(private readonly scene: StageScene) {
    this.next = scene.add.image(X, 0, '__DEFAULT');
    this.spent = scene.add.image(X, PLACES.down.y, '__DEFAULT');
  }

  show(face: Attack | 'back' | undefined): void {
    this.scene.tweens.killTweensOf([this.next, this.spent]);
    const { width, y } = PLACES[face === 'back' ? 'down' : 'up'];
    this.spent.setAlpha(0);
    this.next
      .setVisible(face !== undefined)
      .setY(y)
      .setAlpha(1);
    if (face) this.next.setTexture(this.scene.art(picture(`card-${face}`), width));
  }

  deal(delay = 0): void {
    const { y } = this.next;
    this.next.setY(y - 24).setAlpha(0);
    this.scene.tweens.add({ targets: this.next, y, alpha: 1, delay, duration: 160 });
  }

  turnOver(attack: Attack): void {
    const texture = this.scene.art(picture(`card-${attack}`), PLACES.down.width);
    this.spent.setTexture(texture).setAlpha(1).setScale(0.1, 1);
    this.scene.tweens.add({ targets: this.spent, scaleX: 1, duration: FLIP_MS });
    this.scene.tweens.add({ targets: this.spent, alpha: 0, delay: SHOWN_MS, duration: FLIP_MS });
    this.deal(SHOWN_MS);
  }
}
