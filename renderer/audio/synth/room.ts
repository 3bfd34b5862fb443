import type { Stereo } from './voice';

const FEEDBACK = 0.7;
/** Walls give back less of the high notes. */
const BRIGHTNESS = 0.45;
const WET = 0.13;
/** Keeps a dying echo from the tiny numbers that processors are slow with. */
const FLOOR = 1e-12;

class Echo {
  private readonly line: Float32Array;
  private place = 0;
  heard = 0;

  constructor(samples: number) {
    this.line = new Float32Array(samples);
  }

  pass(sample: number): void {
    this.line[this.place] = sample;
    if (++this.place === this.line.length) this.place = 0;
    this.heard += BRIGHTNESS * ((this.line[this.place] ?? 0) - this.heard);
  }
}

/** A small wooden room: four echoes that feed each other. Their lengths are prime, or it would ring. */
export class Room {
  private readonly echoes = [
    new Echo(743),
    new Echo(1009),
    new Echo(1297),
    new Echo(1601),
  ] as const;

  colour([left, right]: Stereo): void {
    const [a, b, c, d] = this.echoes;
    for (let index = 0; index < left.length; index++) {
      const dryLeft = left[index] ?? 0;
      const dryRight = right[index] ?? 0;
      const shared = (a.heard + b.heard + c.heard + d.heard) / 2 + FLOOR;
      left[index] = dryLeft + WET * (a.heard - d.heard);
      right[index] = dryRight + WET * (b.heard - c.heard);
      a.pass(dryRight + FEEDBACK * (a.heard - shared));
      b.pass(dryLeft + FEEDBACK * (b.heard - shared));
      c.pass(dryRight + FEEDBACK * (c.heard - shared));
      d.pass(dryLeft + FEEDBACK * (d.heard - shared));
    }
  }
}
