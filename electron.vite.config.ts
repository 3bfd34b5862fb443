import { defineConfig } from 'electron-vite';
import { resolve } from 'node:path';

export default defineConfig({
  main: {
    build: { lib: { entry: 'main/index.ts' }, minify: true },
  },
  preload: {
    // A sandboxed preload cannot be an ES module.
    build: { lib: { entry: 'preload/index.ts', formats: ['cjs'] }, minify: true },
  },
  renderer: {
    root: 'renderer',
    worker: { format: 'es' },
    build: {
      rolldownOptions: { input: resolve('renderer/index.html') },
      minify: true,
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 1500,
    },
  },
});
