import { optimize } from 'svgo';
import type { Plugin } from 'vite';

/** The art is kept readable in `assets`, and shipped without what only a reader needs. */
export const smallPictures: Plugin = {
  name: 'small-pictures',
  generateBundle(_options, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type !== 'asset' || !file.fileName.endsWith('.svg')) continue;
      file.source = optimize(Buffer.from(file.source).toString()).data;
    }
  },
};
