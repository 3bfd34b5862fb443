import { SAMPLE_RATE } from '../../renderer/audio/synth/sources';
import type { Stereo } from '../../renderer/audio/synth/voice';

const HEADER_BYTES = 44;
const FRAME_BYTES = 4;
const FULL_SCALE = 0x7fff;

/** A WAV file of 16-bit stereo. */
export function wav([left, right]: Stereo): Buffer {
  const file = Buffer.alloc(HEADER_BYTES + left.length * FRAME_BYTES);
  file.write('RIFF', 0);
  file.writeUInt32LE(file.length - 8, 4);
  file.write('WAVEfmt ', 8);
  file.writeUInt32LE(16, 16); // The length of the format,
  file.writeUInt16LE(1, 20); // which is plain samples
  file.writeUInt16LE(2, 22); // in two channels.
  file.writeUInt32LE(SAMPLE_RATE, 24);
  file.writeUInt32LE(SAMPLE_RATE * FRAME_BYTES, 28);
  file.writeUInt16LE(FRAME_BYTES, 32);
  file.writeUInt16LE(16, 34);
  file.write('data', 36);
  file.writeUInt32LE(file.length - HEADER_BYTES, 40);

  const frames = new DataView(file.buffer, file.byteOffset + HEADER_BYTES);
  for (let index = 0; index < left.length; index++) {
    frames.setInt16(index * FRAME_BYTES, Math.round((left[index] ?? 0) * FULL_SCALE), true);
    frames.setInt16(index * FRAME_BYTES + 2, Math.round((right[index] ?? 0) * FULL_SCALE), true);
  }
  return file;
}
