import { SAMPLE_RATE } from '../../../renderer/audio/synth/sources';

export const samplesIn = (seconds) => Math.round(seconds * SAMPLE_RATE);

export const peak = (sides) =>
  Math.max(...sides.map((side) => side.reduce((most, one) => Math.max(most, Math.abs(one)), 0)));

/** The mean power of both sides together, in decibels. */
export function power(sides) {
  const sums = sides.map((side) => side.reduce((sum, sample) => sum + sample * sample, 0));
  return 10 * Math.log10((sums[0] + sums[1]) / sides[0].length);
}

/** How strongly one frequency sounds. */
export function strengthAt(samples, hertz) {
  const angle = (2 * Math.PI * hertz) / SAMPLE_RATE;
  const along = (wave) => samples.reduce((sum, sample, at) => sum + sample * wave(angle * at), 0);
  return Math.hypot(along(Math.sin), along(Math.cos));
}
