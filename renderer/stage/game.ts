import Phaser from 'phaser';
import { options } from 'preact';
import { interrupt } from '../input/layers';
import type { StageScene } from './stage-scene';

let booting: Promise<Phaser.Game> | undefined;

function shownScenes(game: Phaser.Game): StageScene[] {
  return game.scene.getScenes<StageScene[]>();
}

/** A graphics driver that resets leaves the canvas blank for a while. Nobody should play blind. */
function outliveLostContext(game: Phaser.Game): void {
  for (const name of ['webglcontextlost', 'contextlost']) {
    // At every step, so that play cannot be resumed before the picture is back.
    game.canvas.addEventListener(name, () =>
      game.events.on(Phaser.Core.Events.PRE_STEP, interrupt),
    );
  }
  for (const name of ['webglcontextrestored', 'contextrestored']) {
    game.canvas.addEventListener(name, () => {
      game.events.off(Phaser.Core.Events.PRE_STEP, interrupt);
      // Phaser restores the context by itself, but a sleeping scene would stay blank.
      for (const scene of shownScenes(game)) scene.repaint();
    });
  }
}

/** What a step changes in the panels is drawn after its frame, which has enough to do. */
function drawPanelsBetweenFrames(game: Phaser.Game): void {
  game.events.on(Phaser.Core.Events.PRE_STEP, () => {
    options.debounceRendering = (draw) => void scheduler.postTask(draw);
  });
  game.events.on(Phaser.Core.Events.POST_RENDER, () => delete options.debounceRendering);
}

function boot(ready: (game: Phaser.Game) => void): void {
  const game = new Phaser.Game({
    type: Phaser.AUTO,
    parent: null,
    width: 1,
    height: 1,
    transparent: true,
    banner: false,
    autoFocus: false,
    // The app has its own input and sound, which work before Phaser has loaded.
    input: { keyboard: false, mouse: false, touch: false, gamepad: false, windowEvents: false },
    audio: { noAudio: true },
    // Smoothing would turn a slow machine's frames into slow motion.
    fps: { smoothStep: false },
  });
  game.events.once(Phaser.Core.Events.POST_RENDER, () => ready(game));
  game.events.on(Phaser.Core.Events.POST_RENDER, () => {
    if (!shownScenes(game).some((scene) => scene.isMoving())) game.loop.sleep();
  });
  outliveLostContext(game);
  drawPanelsBetweenFrames(game);
  game.canvas.setAttribute('aria-hidden', 'true');
}

/** The one `Phaser.Game`, which all three games take turns on. */
export function theGame(): Promise<Phaser.Game> {
  return (booting ??= new Promise(boot));
}
