import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { STILL } from '../../../core/harvest/command';
import { COMBO_TICKS, WAVE_TICKS } from '../../../core/harvest/endless';
import * as codes from '../../../core/harvest/field';
import { MAX_TICKS } from '../../../core/harvest/replay';
import { addToadstool, emptyRun, gather, hold, start } from './helpers';

describe('Endless', () => {
  test('a crop buys time, and less of it later', () => {
    const bought = (tick) => {
      const run = Object.assign(emptyRun('1'), { tick, ticksLeft: 100 });
      gather(run);
      return run.ticksLeft - 99;
    };
    expect([0, 5 * 3600, 10 * 3600].map(bought)).toEqual([120, 60, 0]);
  });

  test('quick crops build a combo up to five, and a wait or a hit ends it', () => {
    const run = emptyRun('1');
    for (let crop = 0; crop < 6; crop++) gather(run);
    expect(run.score).toBe(1 + 2 + 3 + 4 + 5 + 5);
    hold(run, STILL, COMBO_TICKS);
    gather(run);
    expect(run).toMatchObject({ score: 21, combo: 1 });
    addToadstool(run, run.hero);
    hold(run, STILL, 1);
    expect(run.combo).toBe(0);
  });

  test('danger grows, and even a perfect run ends within the limit of a replay', () => {
    const run = start('1');
    run.hero.grace = Infinity;
    const crowds = [];
    while (!run.outcome) {
      if (run.tick % (6 * WAVE_TICKS) === 0) crowds.push(run.enemies.length);
      gather(run);
    }
    expect(crowds.slice(0, 5)).toEqual([2, 8, 14, 20, 26]);
    expect(new Set(run.enemies.map(({ kind }) => kind)).size).toBe(4);
    expect(run.tick).toBeLessThanOrEqual(MAX_TICKS);
  });
});

describe('codes', () => {
  test('any text is a code, and its short form gives the same field', () => {
    const texts = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: 'grapheme' }));
    fc.assert(
      fc.property(texts, (text) => {
        const field = codes.fieldOf(text);
        expect(field.code.length).toBeLessThanOrEqual(codes.MAX_CODE_LENGTH);
        expect(codes.fieldOf(field.code)).toEqual(field);
      }),
      { numRuns: 300 },
    );
  });

  test.each([
    [' spring 3 ', 'SPRING-3', 'seasons'],
    ['c 012345', 'C012345', 'classic'],
    ['с012345', 'C012345', 'classic'],
    ['Бабушкин огород', 'БАБУШКИН-ОГОРОД', 'endless'],
    ['2026–03–08', '2026-03-08', 'endless'],
  ])('"%s" is %s, in %s', (text, code, mode) => {
    expect(codes.fieldOf(text)).toMatchObject({ code, mode });
  });

  test('each day has its own field', () => {
    const [today, tomorrow] = [8, 9].map((day) => codes.dailyCode(2026, 3, day));
    expect(today).toBe('2026-03-08');
    expect([today, '123456'].map(codes.isDailyCode)).toEqual([true, false]);
    expect(start(today).crop).not.toEqual(start(tomorrow).crop);
  });
});
