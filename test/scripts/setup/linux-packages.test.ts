import { expect, it } from 'vitest';
import { installAdvice, needsFromLdd } from '../../../scripts/setup/linux-packages.js';

it('turns missing libraries into the few packages that bring them', () => {
  const ldd = `
    libc.so.6 => /lib/x86_64-linux-gnu/libc.so.6 (0x00007f)
    libatk-1.0.so.0 => not found
    libgtk-3.so.0 => not found
    libnspr4.so => not found
    libgbm.so.1 => not found
    libasound.so.2 => not found`;
  expect(needsFromLdd(ldd)).toEqual(['GTK', 'NSS', 'GBM', 'ALSA']);
  expect(needsFromLdd('libc.so.6 => /lib/libc.so.6')).toEqual([]);
});

it.each([
  ['apt-get', [], 'sudo apt-get install -y libasound2 xvfb'],
  ['apt-get', ['libasound2t64'], 'sudo apt-get install -y libasound2t64 xvfb'],
  ['dnf', [], 'sudo dnf install -y alsa-lib xorg-x11-server-Xvfb'],
  ['pacman', [], 'sudo pacman -S --needed alsa-lib xorg-server-xvfb'],
  [undefined, [], 'This system lacks ALSA, Xvfb.'],
])('gives the command for %s %j', (manager, known, command) => {
  expect(installAdvice(['ALSA', 'Xvfb'], manager, (name) => known.includes(name))).toContain(
    command,
  );
});
