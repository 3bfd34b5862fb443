import type { Random } from '../../../core/random';
import { INSTRUMENTS, type Note } from './instruments';
import { BLOCK, SAMPLE_RATE } from './sources';
import { stereo, Voice, type Stereo } from './voice';

/** Bounds the work for a block, whatever a game asks for. */
const MOST_VOICES = 192;

/** A gain that moves in a straight line, since a jump would click. */
export class Fader {
  private target: number;
  private stride = 0;

  constructor(private gain: number) {
    this.target = gain;
  }

  get isShut(): boolean {
    return this.gain === 0 && this.target === 0;
  }

  moveTo(target: number, seconds: number): void {
    this.target = target;
    this.stride = Math.abs(target - this.gain) * Math.min(1, BLOCK / (seconds * SAMPLE_RATE));
  }

  /** Adds a block to `output`, and empties `input` for the next. */
  pour(input: Stereo, output: Stereo): void {
    const from = this.gain;
    const gap = this.target - from;
    this.gain = Math.abs(gap) <= this.stride ? this.target : from + Math.sign(gap) * this.stride;
    const slope = (this.gain - from) / BLOCK;
    for (let index = 0; index < output[0].length; index++) {
      const gain = from + slope * index;
      output[0][index] = (output[0][index] ?? 0) + (input[0][index] ?? 0) * gain;
      output[1][index] = (output[1][index] ?? 0) + (input[1][index] ?? 0) * gain;
    }
    input[0].fill(0);
    input[1].fill(0);
  }
}

/** Notes that sound together behind one fader. */
export class Bus {
  readonly fader: Fader;
  private readonly voices: Voice[] = [];
  private readonly block = stereo(BLOCK);

  constructor(gain: number) {
    this.fader = new Fader(gain);
  }

  get isEmpty(): boolean {
    return this.voices.length === 0;
  }

  /** `delay` counts samples from the start of the next block. */
  schedule(note: Note, delay: number, random: Random): void {
    for (const strand of INSTRUMENTS[note.instrument].strands) {
      if (this.voices.length < MOST_VOICES)
        this.voices.push(new Voice(note, strand, -delay, random));
    }
  }

  cut(): void {
    for (const voice of this.voices) voice.cut();
  }

  addTo(output: Stereo): void {
    let kept = 0;
    for (const voice of this.voices) {
      voice.addTo(this.block);
      if (!voice.isOver) this.voices[kept++] = voice;
    }
    this.voices.length = kept;
    this.fader.pour(this.block, output);
  }
}
