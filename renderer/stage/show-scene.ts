import type Phaser from 'phaser';
import { loadArt } from './art';
import { theGame } from './game';
import type { StageScene } from './stage-scene';

/** While a window is being dragged to size, stretched textures will do. */
const REPAINT_AFTER_MS = 120;

function run(game: Phaser.Game, scene: StageScene, box: HTMLElement): () => void {
  const { key } = scene.sys.settings;
  let repaintTimer: number | undefined;

  const resize = (width: number, height: number): boolean => {
    const isNew = width !== game.scale.width || height !== game.scale.height;
    if (isNew && width > 0 && height > 0) game.scale.resize(width, height);
    return isNew;
  };
  // The size in device pixels also changes on moving to a monitor of another density.
  const observer = new ResizeObserver(([entry]) => {
    const pixels = entry?.devicePixelContentBoxSize[0];
    if (!entry || !pixels) return;
    // An emulated density is not counted in the device-pixel box.
    const expected = entry.contentRect.width * devicePixelRatio;
    const correction =
      Math.abs(expected - pixels.inlineSize) > 2 ? expected / pixels.inlineSize : 1;
    const isResized = resize(
      Math.round(pixels.inlineSize * correction),
      Math.round(pixels.blockSize * correction),
    );
    if (!game.scene.getScene(key)) {
      game.scene.add(key, scene, true);
    } else if (isResized) {
      scene.fitCamera();
      clearTimeout(repaintTimer);
      repaintTimer = window.setTimeout(() => scene.repaint(), REPAINT_AFTER_MS);
    }
    scene.wake();
  });

  box.append(game.canvas);
  observer.observe(box, { box: 'device-pixel-content-box' });
  return () => {
    observer.disconnect();
    clearTimeout(repaintTimer);
    game.scene.remove(key);
    if (game.canvas.parentElement === box) game.canvas.remove();
  };
}

/** Puts the canvas in `box` and runs `scene` on it, until the returned function is called. */
export function showScene(scene: StageScene, box: HTMLElement): () => void {
  let isWanted = true;
  let stop: (() => void) | undefined;
  void Promise.all([theGame(), loadArt(scene.artUrls)]).then(([game]) => {
    if (isWanted) stop = run(game, scene, box);
  });
  return () => {
    isWanted = false;
    stop?.();
  };
}
