import { describe, expect, test } from 'vitest';
import {
  arrangeBar,
  barCount,
  BARS_IN_SECTION,
  barSeconds,
  shiftInto,
} from '../../../renderer/audio/score/arrange';
import { barsOf, chordOf, signsOf, withinOctave } from '../../../renderer/audio/score/notation';
import { TUNES } from '../../../renderer/audio/tunes';

const MAJOR_SCALE = [0, 2, 4, 5, 7, 9, 11];

test('no two tunes share a key', () => {
  const keys = Object.values(TUNES).map(({ key }) => key);
  expect(new Set(keys).size).toBe(keys.length);
});

describe.each(Object.entries(TUNES))('%s', (_name, tune) => {
  const bars = Array.from({ length: barCount(tune) }, (_, bar) => arrangeBar(tune, bar));
  const melodies = bars.map((notes) => notes.filter(({ role }) => role === 'melody'));
  const pitches = melodies.flat().map(({ pitch }) => pitch);

  test('plays two different sections, for 45 seconds or more', () => {
    expect(barCount(tune) * barSeconds(tune)).toBeGreaterThanOrEqual(45);
    expect(new Set(tune.form.map(({ section }) => section)).size).toBe(2);
    expect(tune.a.melody).not.toBe(tune.b.melody);
  });

  test('is written in whole bars', () => {
    for (const { melody, chords } of [tune.a, tune.b]) {
      expect(barsOf(melody)).toHaveLength(BARS_IN_SECTION);
      expect(barsOf(chords)).toHaveLength(BARS_IN_SECTION);
      const lengths = new Set(barsOf(melody).map((bar) => signsOf(bar).length));
      expect([...lengths].map((length) => length % tune.beatsInBar)).toEqual([0]);
    }
    for (const { at } of bars.flat()) expect(at).toBeLessThan(barSeconds(tune));
  });

  test('has a melody within an octave and a half, in its key, that ends at home', () => {
    expect(Math.max(...pitches) - Math.min(...pitches)).toBeLessThanOrEqual(18);
    const inKey = pitches.filter((pitch) =>
      MAJOR_SCALE.includes(withinOctave(pitch - shiftInto(tune))),
    );
    expect(inKey.length / pitches.length).toBeGreaterThan(0.85);
    expect(withinOctave(melodies[BARS_IN_SECTION - 1].at(-1).pitch)).toBe(chordOf(tune.key).root);
  });

  test('begins each bar of the melody on a note of its chord', () => {
    melodies.forEach(([{ pitch }], bar) => {
      const { chords } = tune[tune.form[Math.floor(bar / BARS_IN_SECTION)].section];
      const { root, shape } = chordOf(signsOf(barsOf(chords)[bar % BARS_IN_SECTION])[0]);
      expect(shape, `bar ${bar + 1}`).toContain(withinOctave(pitch - root));
    });
  });

  test('has a bass, percussion and both layers in every bar', () => {
    for (const notes of bars) {
      const backing = notes.filter(({ role }) => role === 'accompaniment');
      expect(backing.map(({ instrument }) => instrument)).toContain('bass');
      expect(backing.map(({ instrument }) => instrument).join()).toMatch(/drum|brush|shaker/);
      expect(notes.map(({ role }) => role)).toEqual(expect.arrayContaining(['hurry', 'combo']));
    }
  });
});
