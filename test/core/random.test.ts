import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom, nextFloat, nextInt, pick, seedFromText } from '../../core/random';

test('a copy of the generator has the same future', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = createRandom(seed);
      nextFloat(random);
      const copy = JSON.parse(JSON.stringify(random));
      expect(nextFloat(copy)).toBe(nextFloat(random));
    }),
  );
});

test('neighbouring seeds give unrelated first draws', () => {
  const counts = [0, 0, 0];
  for (let seed = 0; seed < 9000; seed++) counts[nextInt(createRandom(seed), 3)]++;
  for (const count of counts) expect(Math.abs(count - 3000)).toBeLessThan(150);
});

test('texts that differ in order or length give different seeds', () => {
  const texts = ['', 'a', 'aa', 'ab', 'ba', 'морковь'];
  expect(new Set(texts.map(seedFromText)).size).toBe(texts.length);
});

test('picking from nothing is an error', () => {
  expect(() => pick(createRandom(1), [])).toThrow('nothing to pick');
});
