import type Phaser from 'phaser';
import { COMBO_TICKS } from '../../../../core/harvest/endless';
import type { Run } from '../../../../core/harvest/run';
import { ticksIn, type Point } from '../../../../core/harvest/units';
import type { StageScene } from '../../../stage/stage-scene';
import { colourNumber } from '../../../ui/colour';
import { cropOf, giftPicture } from '../pictures';
import { DEPTH, FEET, Figure, sway, type Moment } from './figure';
import { paintHalo, texture } from './textures';

const SPROUT_TICKS = 14;
const FADING_TICKS = ticksIn(2);
const FUSE_WIDTH = 56;

/** Grows from 0, overshoots a little, and settles at 1. */
function sprouted(age: number): number {
  const left = 1 - Math.min(1, Math.max(0, age) / SPROUT_TICKS);
  return 1 - 3.4 * left ** 3 + 2.4 * left ** 2;
}

/** The crop, with the time left for a combo under it, and the gift. */
export class Pickings {
  private readonly crop: Figure;
  private readonly gift: Figure;
  private readonly mound: Phaser.GameObjects.Image;
  private readonly halo: Phaser.GameObjects.Image;
  private readonly fuse: Phaser.GameObjects.Rectangle;
  private shown: Point | undefined;
  private sproutedAt = -Infinity;

  constructor(scene: StageScene) {
    this.halo = scene.add.image(0, 0, paintHalo(scene)).setDepth(DEPTH.floor - 1);
    this.crop = new Figure(scene);
    this.gift = new Figure(scene);
    this.mound = scene.add.image(0, 0, texture(scene, 'mound'));
    this.fuse = scene.add.rectangle(0, 0, FUSE_WIDTH, 8, colourNumber('berry')).setDepth(DEPTH.air);
  }

  show(run: Run, moment: Moment): void {
    this.showCrop(run, moment);
    const { gift } = run;
    if (!gift) return this.gift.hide();
    this.gift.show(gift, {
      picture: giftPicture(gift.kind),
      lift: 8 + 4 * sway(moment, 60),
      alpha: gift.ticksLeft < FADING_TICKS ? 0.6 + 0.3 * sway(moment, 24) : 1,
    });
  }

  private showCrop(run: Run, moment: Moment): void {
    const { crop } = run;
    if (crop !== this.shown) {
      this.sproutedAt = run.crops > 0 && moment.lag > 0 && !moment.isCalm ? moment.time : -Infinity;
      this.shown = crop;
    }
    const isThere = run.outcome !== 'won';
    const size = sprouted(moment.time - this.sproutedAt);
    const pose = { picture: cropOf(run.field), size, tilt: 0.07 * sway(moment, 70) };
    if (isThere) this.crop.show(crop, pose);
    else this.crop.hide();
    this.mound.setPosition(crop.x, crop.y + FEET - 3).setDepth(crop.y + 0.1);
    this.mound.setVisible(isThere);
    this.halo.setPosition(crop.x, crop.y - 4).setVisible(isThere);
    this.halo.setScale(size * (1 + 0.05 * sway(moment, 50)));
    this.fuse.setPosition(crop.x, crop.y + FEET + 16).setScale(run.comboTicksLeft / COMBO_TICKS, 1);
  }
}
