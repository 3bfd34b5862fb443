import { spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as pause } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { oneAtATime } from '../../../scripts/setup/lock.js';
import { temporaryFolder } from '../../temporary-folder';

it('lets one step finish before the next starts', async () => {
  const lock = join(temporaryFolder(), 'lock');
  const events = [];
  const step = async () => {
    events.push('start');
    await pause();
    events.push('end');
  };
  await Promise.all([oneAtATime(step, lock), oneAtATime(step, lock)]);
  expect(events).toEqual(['start', 'end', 'start', 'end']);
});

it('takes over from a command that was killed, and lets go after a failure', async () => {
  const lock = join(temporaryFolder(), 'lock');
  writeFileSync(lock, String(spawnSync(process.execPath, ['--version']).pid));
  await expect(oneAtATime(() => Promise.reject(new Error('ran')), lock)).rejects.toThrow('ran');
  expect(existsSync(lock)).toBe(false);
});
