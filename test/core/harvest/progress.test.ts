import { expect, test } from 'vitest';
import { LEVELS } from '../../../core/harvest/levels';
import * as kept from '../../../core/harvest/progress';
import { record, recordEndless } from './helpers';

const [FIRST, SECOND, THIRD] = LEVELS;
const played = { level: record(FIRST.id), classic: record('C123456'), endless: recordEndless(1) };
const after = (...recordings) => recordings.reduce(kept.withRun, kept.emptyProgress());

function like({ run, replay }, { code = replay.code, assisted = false, inputs, ...ending }) {
  return {
    run: { ...run, ...ending, field: { ...run.field, code } },
    replay: { ...replay, code, assisted, inputs: inputs ?? replay.inputs },
  };
}

test('a lost run earns nothing and opens nothing', () => {
  const progress = after(like(played.level, { outcome: 'out-of-time' }));
  expect(kept.countStars(progress)).toBe(0);
  expect([FIRST, SECOND].map((level) => kept.isOpen(progress, level))).toEqual([true, false]);
});

test('a win opens the next level, and stars add up over runs', () => {
  const slow = like(played.level, { tick: FIRST.par * 60 });
  const harmed = like(played.level, { lives: 2 });
  expect(kept.starsOn(after(slow), FIRST)).toEqual([true, true, false]);
  expect(kept.starsOn(after(harmed), FIRST)).toEqual([true, false, true]);
  expect(kept.countStars(after(slow, harmed))).toBe(3);
  expect([SECOND, THIRD].map((level) => kept.isOpen(after(slow), level))).toEqual([true, false]);
});

test('an assisted star is marked until it is earned without help', () => {
  const assisted = like(played.level, { assisted: true });
  const marks = (progress) => Object.values(progress.levels[0]).map((result) => result.assisted);
  expect(marks(after(assisted))).toEqual([true, true]);
  expect(marks(after(assisted, played.level, assisted))).toEqual([false, false]);
});

test('the ghost is the quickest win', () => {
  const runs = [
    { outcome: 'out-of-lives', score: 9, tick: 5 },
    { tick: 900 },
    { tick: 800 },
    { tick: 850 },
  ];
  const progress = after(...runs.map((ending) => like(played.classic, ending)));
  expect(kept.ghostOn(progress, 'C123456').result.ticks).toBe(800);
  expect(progress.classicBest.ticks).toBe(800);
  expect(progress.totals).toMatchObject({ classicRuns: 4, classicWins: 3 });
});

test('a run that gathered nothing leaves no ghost', () => {
  expect(after(like(played.classic, { outcome: 'out-of-lives', score: 0 })).ghosts).toEqual([]);
});

test('a ghost from other rules does not race, and gives way', () => {
  const progress = after(played.level);
  progress.ghosts[0].replay = { ...played.level.replay, rules: 0 };
  expect(kept.ghostOn(progress, 'SPRING-1')).toBe(undefined);
  const next = kept.withRun(progress, like(played.level, { tick: 3000 }));
  expect(next.ghosts.map(({ result }) => result.ticks)).toEqual([3000]);
});

test('the table keeps ten runs, and ghosts are bounded but outlast those of poorer runs', () => {
  const many = Array.from({ length: 100 }, (_, n) =>
    like(played.endless, { code: `F${n}`, score: 100 - n }),
  );
  const progress = after(played.level, ...many);
  expect(progress.endlessBest.map(({ score }) => score).join()).toBe(
    '100,99,98,97,96,95,94,93,92,91',
  );
  expect(progress.ghosts).toHaveLength(kept.MAX_GHOSTS);
  const hasGhost = (code) => kept.ghostOn(progress, code) !== undefined;
  expect(['SPRING-1', 'F0', 'F99', 'F50'].map(hasGhost)).toEqual([true, true, true, false]);
});

test('ghosts are bounded in size', () => {
  const inputs = 'ab'.repeat(15_000);
  const long = Array.from({ length: 20 }, (_, n) =>
    like(played.endless, { code: `F${n}`, inputs }),
  );
  expect(after(...long).ghosts).toHaveLength(Math.floor(kept.MAX_GHOST_LETTERS / inputs.length));
});
