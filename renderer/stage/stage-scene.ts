import { effect } from '@preact/signals';
import Phaser from 'phaser';
import { artImage } from './art';
import { dropTexture, paintTexture, type Painter, type Size } from './sharp-texture';

let scenesMade = 0;

/**
 * A scene drawn in units of its own, whatever the window's size and density. It gets frames only
 * while it moves, and holds no rules: it watches its screen's signals and draws what they say.
 */
export abstract class StageScene extends Phaser.Scene {
  private pixelsPerUnit = 1;
  private readonly painted = new Map<string, { size: Size; paint: Painter }>();
  private readonly watchers: (() => void)[] = [];

  /** `artUrls` are loaded before `create` is called. */
  constructor(
    readonly size: Size,
    readonly artUrls: readonly string[],
  ) {
    super(`scene-${++scenesMade}`);
  }

  abstract create(): void;

  /**
   * Whether another frame is needed. A scene that moves by `update` adds its own reason. To
   * wait, use a tween's `delay`.
   */
  isMoving(): boolean {
    return this.tweens.tweens.length > 0 || this.cameras.main.shakeEffect.isRunning;
  }

  /** The key of a texture of a loaded picture, at its own width or another. */
  art(url: string, width?: number): string {
    const image = artImage(url);
    const scale = (width ?? image.width) / image.width;
    const size = { width: image.width * scale, height: image.height * scale };
    const key = `${url}@${size.width}`;
    if (this.painted.has(key)) return key;
    return this.paint(key, size, (context) =>
      context.drawImage(image, 0, 0, size.width, size.height),
    );
  }

  /** Makes or replaces a texture drawn by hand. It is painted again when the window changes. */
  paint(key: string, size: Size, paint: Painter): string {
    this.painted.set(key, { size, paint });
    paintTexture(this.textures, key, size, this.pixelsPerUnit, paint);
    return key;
  }

  /** Runs `draw` now and whenever a signal that it read changes, and shows the result. */
  watch(draw: () => void): void {
    this.watchers.push(
      effect(() => {
        draw();
        this.wake();
      }),
    );
  }

  /** Asks for frames again after a change made outside `watch` and `update`. */
  wake(): void {
    // Phaser steps at once on waking, which must not happen in the middle of the caller's change.
    queueMicrotask(() => {
      if (!this.sys.isActive() || this.game.loop.running) return;
      // Neither clock may count the time spent asleep.
      this.game.loop.resetDelta();
      this.tweens.getDelta(true);
      this.game.loop.wake();
    });
  }

  /** Phaser calls this just before `create`. */
  init(): void {
    this.fitCamera();
    this.pixelsPerUnit = this.cameras.main.zoom;
    this.events.once(Phaser.Scenes.Events.DESTROY, () => {
      for (const stop of this.watchers) stop();
      for (const key of this.painted.keys()) dropTexture(this.textures, key);
    });
  }

  fitCamera(): void {
    const { width, height } = this.scale;
    const camera = this.cameras.main.setSize(width, height).setZoom(width / this.size.width);
    camera.centerOn(this.size.width / 2, this.size.height / 2);
  }

  /** Paints every texture again, for the canvas as it is now. */
  repaint(): void {
    this.pixelsPerUnit = this.cameras.main.zoom;
    for (const [key, { size, paint }] of this.painted) this.paint(key, size, paint);
    this.wake();
  }
}
