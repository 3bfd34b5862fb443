import { mkdirSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { fingerprint } from '../../../scripts/setup/build.js';
import { temporaryFolder } from '../../temporary-folder';

it.each([
  ['touched', (file) => utimesSync(file, 1, 1)],
  ['renamed', (file) => renameSync(file, `${file}x`)],
  ['removed', (file) => rmSync(file)],
  ['joined by another', (file) => writeFileSync(`${file}x`, '')],
])('builds again only when a source is %s', (_, change) => {
  const root = temporaryFolder();
  const file = join(root, 'core', 'rps', 'rules.ts');
  mkdirSync(join(file, '..'), { recursive: true });
  writeFileSync(file, 'rules');
  const before = fingerprint(root, ['core', 'out']);

  writeFileSync(join(root, 'README.md'), 'not a source');
  expect(fingerprint(root, ['core', 'out'])).toBe(before);
  change(file);
  expect(fingerprint(root, ['core', 'out'])).not.toBe(before);
});
