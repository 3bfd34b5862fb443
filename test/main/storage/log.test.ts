import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { createLog } from '../../../main/storage/log';
import { temporaryFolder } from '../../temporary-folder';

test('the log rotates between two small files, and keeps the latest entry', () => {
  const folder = temporaryFolder();
  const log = createLog(folder);
  for (let entry = 0; entry < 200; entry++) log('Failed', 'x'.repeat(10_000));
  log('At last', new Error('boom'));

  const texts = fs
    .readdirSync(folder)
    .map((name) => fs.readFileSync(path.join(folder, name), 'utf8'));
  expect(texts).toHaveLength(2);
  expect(texts.join('').length).toBeLessThan(270 * 1024);
  expect(fs.readFileSync(path.join(folder, 'errors.log'), 'utf8')).toContain(
    'At last: Error: boom',
  );
});
