import { resolve } from 'node:path';
import type { Plugin } from 'vite';

/** What Phaser's own build tells its source. */
const define = {
  'typeof CANVAS_RENDERER': 'true',
  'typeof WEBGL_RENDERER': 'true',
  'typeof WEBGL_DEBUG': 'false',
  'typeof FEATURE_SOUND': 'false',
  global: 'globalThis',
};

/**
 * Makes `phaser` mean its core edition, which is half the size. That has images, graphics, sprites,
 * text, cameras and tweens, but no physics, tile maps, particles, shapes or containers.
 */
export const phaserCore: Plugin = {
  name: 'phaser-core',
  config: () => ({
    define,
    resolve: { alias: { phaser: resolve('node_modules/phaser/src/phaser-core.js') } },
    optimizeDeps: { include: ['phaser'], rolldownOptions: { transform: { define } } },
  }),
};
