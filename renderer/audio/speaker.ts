import { settings } from '../settings';
import type { Note, Sound } from './sound';

const MIDDLE_C_HERTZ = 261.63;
const ATTACK_SECONDS = 0.008;
const SILENT = 0.0001;
const HEADROOM = 0.35;
/** Takes the edge off square and sawtooth waves. */
const CUTOFF_HERTZ = 3200;
/** A running audio context costs processor time even when it is silent. */
const REST_AFTER_MS = 2500;

let output: BiquadFilterNode | null | undefined;
let restTimer: number | undefined;
const sounding = new Set<OscillatorNode>();

function openOutput(): BiquadFilterNode | null {
  try {
    const context = new AudioContext();
    const filter = new BiquadFilterNode(context, { type: 'lowpass', frequency: CUTOFF_HERTZ });
    filter.connect(context.destination);
    return filter;
  } catch {
    // No audio device is no error.
    return null;
  }
}

function hertz(pitch: number): number {
  return MIDDLE_C_HERTZ * 2 ** (pitch / 12);
}

function schedule(note: Note, volume: number, destination: AudioNode): void {
  const { context } = destination;
  const start = context.currentTime + (note.at ?? 0);
  const end = start + note.seconds;

  const oscillator = new OscillatorNode(context, { type: note.wave ?? 'sine' });
  oscillator.frequency.setValueAtTime(hertz(note.pitch), start);
  oscillator.frequency.exponentialRampToValueAtTime(hertz(note.slideTo ?? note.pitch), end);

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume * (note.loudness ?? 0.7), start + ATTACK_SECONDS);
  envelope.gain.exponentialRampToValueAtTime(SILENT, end + note.seconds);

  oscillator.connect(envelope).connect(destination);
  oscillator.onended = () => release(oscillator);
  oscillator.start(start);
  oscillator.stop(end + note.seconds);
  sounding.add(oscillator);
}

function release(oscillator: OscillatorNode): void {
  oscillator.onended = null;
  oscillator.disconnect();
  sounding.delete(oscillator);
}

function ignore(): void {}

function sound(notes: Sound): void {
  if (output === undefined) output = openOutput();
  if (!output) return;
  const context = output.context as AudioContext;
  context.resume().catch(ignore);
  // The ear hears loudness on a curve.
  for (const note of notes) schedule(note, HEADROOM * settings.peek().volume ** 2, output);

  clearTimeout(restTimer);
  restTimer = window.setTimeout(() => {
    silence();
    context.suspend().catch(ignore);
  }, REST_AFTER_MS);
}

export function play(notes: Sound): void {
  const { muted, volume } = settings.peek();
  if (muted || volume === 0 || document.hidden) return;
  // Opening the device is slow, so the first sound lets the picture change before it.
  if (output === undefined) requestAnimationFrame(() => setTimeout(() => sound(notes)));
  else sound(notes);
}

/** Cuts off whatever is sounding. */
export function silence(): void {
  for (const oscillator of sounding) {
    oscillator.stop();
    release(oscillator);
  }
}
