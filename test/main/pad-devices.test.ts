import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { whenPadAttached } from '../../main/pad-devices';
import { temporaryFolder } from '../temporary-folder';

const hasResolved = (promise) =>
  Promise.race([promise.then(() => true), new Promise(setImmediate).then(() => false)]);

it('waits on Linux until a joystick device appears', async () => {
  const devices = temporaryFolder({ event0: '', mice: '' });
  const attached = whenPadAttached('linux', devices);
  expect(await hasResolved(attached)).toBe(false);
  writeFileSync(join(devices, 'js0'), '');
  await expect(attached).resolves.toBeUndefined();
});

it('finds a pad that was there first', async () => {
  expect(await hasResolved(whenPadAttached('linux', temporaryFolder({ js1: '' })))).toBe(true);
});

it('finds none on a machine without input devices', async () => {
  expect(await hasResolved(whenPadAttached('linux', join(temporaryFolder(), 'none')))).toBe(false);
});

it.each(['win32', 'darwin'])('always allows for a pad on %s', async (platform) => {
  expect(await hasResolved(whenPadAttached(platform, temporaryFolder()))).toBe(true);
});
