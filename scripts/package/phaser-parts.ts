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

/** Makes `phaser` mean only the parts that `phaser-entry.cjs` lists, though its types show them all. */
export const phaserParts: Plugin = {
  name: 'phaser-parts',
  config: () => ({
    define,
    resolve: { alias: { phaser: resolve('scripts/package/phaser-entry.cjs') } },
    optimizeDeps: { include: ['phaser'], rolldownOptions: { transform: { define } } },
  }),
};
