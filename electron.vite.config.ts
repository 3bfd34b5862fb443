import { defineConfig } from 'electron-vite';
import { resolve } from 'node:path';
import { cutFonts, WHOLE_FONTS } from './scripts/package/fonts';
import { licensePlugins } from './scripts/package/licenses';
import { mainMessages } from './scripts/package/main-messages';
import { noBlankFrame } from './scripts/package/no-blank-frame';
import { phaserParts } from './scripts/package/phaser-parts';
import { smallPictures } from './scripts/package/small-pictures';

const licenses = licensePlugins(WHOLE_FONTS.values());

export default defineConfig({
  main: {
    plugins: [licenses.gather, mainMessages],
    build: {
      // Electron starts sooner from CommonJS, and `require` lets index.ts put off the store.
      lib: { entry: ['main/index.ts', 'main/open-store.ts'], formats: ['cjs'] },
      minify: true,
    },
  },
  preload: {
    plugins: [licenses.gather],
    // A sandboxed preload cannot be an ES module.
    build: { lib: { entry: 'preload/index.ts', formats: ['cjs'] }, minify: true },
  },
  renderer: {
    root: 'renderer',
    plugins: [licenses.publish, smallPictures, cutFonts, phaserParts, noBlankFrame],
    // The dev server's search for packages does not read tsconfig.json.
    optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: 'preact' } } } },
    worker: { format: 'es' },
    build: {
      rolldownOptions: {
        input: resolve('renderer/index.html'),
        checks: { bundlerTimings: false },
        // One other character would double a script in memory.
        output: { charset: 'ascii' },
      },
      minify: true,
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 2000,
    },
  },
});
