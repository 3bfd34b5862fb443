import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { noticesFor } from '../../../scripts/package/licenses';

const notices = (...files) => noticesFor(files.map((file) => resolve(file)));

it('gives the text of each bundled package once, scoped ones and fonts included', () => {
  const text = notices(
    'node_modules/ini/lib/ini.js',
    'node_modules/ini/package.json',
    'node_modules/@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2',
    'core/random.ts',
  );
  expect(text.match(/^\S+(?= \d+\.\d+\.\d+ \()/gm)).toEqual(['@fontsource-variable/nunito', 'ini']);
  expect(text).toContain('SIL OPEN FONT LICENSE');
});

it('covers what a package has bundled into itself', () => {
  expect(notices('node_modules/phaser/dist/phaser.esm.js')).toMatch(/^eventemitter3 /m);
});
