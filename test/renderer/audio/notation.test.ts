import { expect, test } from 'vitest';
import { chordOf, chordPitch, pitchOf, stepsOf } from '../../../renderer/audio/score/notation';

test('notes are counted in semitones from middle C', () => {
  expect(['C4', 'A4', 'F#5', 'Bb3', 'Cb5'].map(pitchOf)).toEqual([0, 9, 18, -2, 11]);
});

test('a slip of the pen is named', () => {
  for (const name of ['H4', 'C', 'c4', 'C44']) expect(() => pitchOf(name)).toThrow(`"${name}"`);
  for (const name of ['H', 'Cmaj', '']) expect(() => chordOf(name)).toThrow(`"${name}"`);
  expect(() => chordPitch(chordOf('C'), 'x', 0)).toThrow('"x"');
});

test('a dash holds a note, and a dot rests', () => {
  expect(stepsOf('C4 -  . E4')).toEqual([
    { sign: 'C4', start: 0, length: 0.5 },
    { sign: 'E4', start: 0.75, length: 0.25 },
  ]);
});

test('a figure takes its notes from the chord', () => {
  const over = (signs) => [...signs].map((sign) => chordPitch(chordOf('Am'), sign, pitchOf('C4')));
  expect(over('RTFO')).toEqual(['A4', 'C4', 'E4', 'A5'].map(pitchOf));
  expect(over('1234')).toEqual(['C4', 'E4', 'A4', 'C5'].map(pitchOf));
});
