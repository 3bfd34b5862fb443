import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { wav } from '../../scripts/sounds/wav';

const sounds = (...args) =>
  spawnSync(process.execPath, ['--import', 'tsx', 'scripts/sounds.ts', ...args], {
    encoding: 'utf8',
  });

test('samples become a WAV file of 16-bit stereo', () => {
  const file = wav([Float32Array.of(1, 0), Float32Array.of(-1, 0.5)]);
  expect(file.toString('hex')).toBe(
    '524946462c00000057415645' +
      '666d74201000000001000200007d000000f4010004001000' +
      '6461746108000000ff7f018000000040',
  );
});

test('without a folder, the command says how it is used', () => {
  expect(sounds()).toMatchObject({ status: 2, stderr: expect.stringContaining('Usage') });
});

test('a folder that cannot be written is named', () => {
  const { status, stderr } = sounds('package.json');
  expect(status).toBe(1);
  expect(stderr).toMatch(/^package\.json.* could not be written/);
});
