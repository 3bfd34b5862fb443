import { createRandom, nextBetween } from '../../../core/random';
import { Bus } from '../synth/bus';
import { BLOCK, SAMPLE_RATE } from '../synth/sources';
import type { Stereo } from '../synth/voice';
import { arrangeBar, barCount, barSeconds, type ScoredNote } from './arrange';
import type { Layers, Tune } from './tune';

/** Notes are scheduled this far ahead of the audio clock, each to its exact sample. */
const LOOK_AHEAD = 0.05 * SAMPLE_RATE;
/** No player is exactly on time, or strikes twice alike. */
const MOST_LATE_SECONDS = 0.006;
const MOST_UNEVEN = 0.08;

export const barSamples = (tune: Tune): number => Math.round(barSeconds(tune) * SAMPLE_RATE);

/** Plays one tune round and round. The last bar rings on into the first, so there is no seam. */
export class Band {
  readonly bus: Bus;
  layers: Layers = {};
  /** The audio clock, and the time on it at which the newest bar begins, in samples. */
  private now = 0;
  private barStart: number;
  private waiting: ScoredNote[] = [];
  /** The newest bar that has been arranged. */
  bar: number;

  constructor(
    readonly tune: Tune,
    firstBar: number,
  ) {
    this.bus = new Bus(tune.gain);
    this.bar = firstBar - 1;
    this.barStart = -barSamples(tune);
  }

  addTo(output: Stereo): void {
    const horizon = this.now + LOOK_AHEAD;
    this.scheduleUntil(horizon);
    if (this.barStart + barSamples(this.tune) <= horizon) {
      this.turnToNextBar();
      this.scheduleUntil(horizon);
    }
    this.bus.addTo(output);
    this.now += BLOCK;
  }

  private turnToNextBar(): void {
    this.bar = (this.bar + 1) % barCount(this.tune);
    this.barStart += barSamples(this.tune);
    this.waiting = arrangeBar(this.tune, this.bar);
  }

  private scheduleUntil(horizon: number): void {
    const { waiting } = this;
    for (let note = waiting[0]; note; note = waiting[0]) {
      const due = this.barStart + note.at * SAMPLE_RATE;
      if (due > horizon) return;
      waiting.shift();
      if ((note.role === 'hurry' || note.role === 'combo') && !this.layers[note.role]) continue;

      // Seeded by the note's place, so that every round is the same whatever layers play.
      const random = createRandom((this.bar << 16) + waiting.length);
      const start = Math.round(due + nextBetween(random, 0, MOST_LATE_SECONDS) * SAMPLE_RATE);
      const loudness = note.loudness * (1 + nextBetween(random, -MOST_UNEVEN, MOST_UNEVEN));
      this.bus.schedule({ ...note, loudness }, start - this.now, random);
    }
  }
}
