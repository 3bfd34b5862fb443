import { BLOCK } from './sources';
import { stereo, type Stereo } from './voice';

/** -2 dB, which leaves room for the peaks between samples. */
const CEILING = 0.79;
const RECOVERY_PER_BLOCK = 0.01;

function peakOf([left, right]: Stereo): number {
  let peak = 0;
  for (let index = 0; index < left.length; index++) {
    peak = Math.max(peak, Math.abs(left[index] ?? 0), Math.abs(right[index] ?? 0));
  }
  return peak;
}

/** Holds each block back by one, and so has turned down by the time that a peak comes. */
export class Limiter {
  private readonly held = stereo(BLOCK);
  private heldPeak = 0;
  private gain = 1;

  /** Writes the block before to `output`, and empties `input` for the next. */
  pour(input: Stereo, output: Stereo): void {
    const peak = peakOf(input);
    const from = this.gain;
    this.gain = Math.min(1, from + RECOVERY_PER_BLOCK, CEILING / Math.max(peak, this.heldPeak));
    const slope = (this.gain - from) / BLOCK;
    for (let index = 0; index < output[0].length; index++) {
      output[0][index] = (this.held[0][index] ?? 0) * (from + slope * index);
      output[1][index] = (this.held[1][index] ?? 0) * (from + slope * index);
    }
    this.heldPeak = peak;
    this.held[0].set(input[0]);
    this.held[1].set(input[1]);
    input[0].fill(0);
    input[1].fill(0);
  }
}
