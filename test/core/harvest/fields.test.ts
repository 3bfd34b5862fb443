import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fieldOf } from '../../../core/harvest/codes/field';
import { fieldUnderRules3, madeField } from '../../../core/harvest/codes/rules-3';
import { readShareCode, shareCode } from '../../../core/harvest/codes/share-code';
import { BLANK_LAYOUT } from '../../../core/harvest/content/blank';
import { faultsOf, isPlayable } from '../../../core/harvest/content/format/faults';
import { readFieldFile, writeFieldFile } from '../../../core/harvest/content/format/field-file';
import { MAP_LETTERS, plainLayout } from '../../../core/harvest/content/format/read-layout';
import { LEVELS } from '../../../core/harvest/content/levels';
import { createAutopilot, fly } from '../../../core/harvest/pilot/autopilot';
import { emptyProgress } from '../../../core/harvest/progress/progress';
import { bestsOn } from '../../../core/harvest/progress/verdict';
import { challengeOf } from '../../../core/harvest/replay/challenge';
import { readHarvestFile } from '../../../core/harvest/replay/harvest-file';
import { recordingOf, writeReplayFile } from '../../../core/harvest/replay/replay';
import { startRun, step } from '../../../core/harvest/sim/run';
import { randomLayout } from '../../../scripts/sparring/random-field';
import { credited, record } from './helpers';

const made = (layout, more = {}) => ({
  name: 'Pond race',
  author: 'Мира',
  layout: plainLayout(layout),
  ...more,
});
const POND = made(
  LEVELS.find(({ id }) => id === 'riverbank-4'),
  { animal: 'cat' },
);
const fileWith = (changes) => JSON.stringify({ ...JSON.parse(writeFieldFile(POND)), ...changes });
const withRow = (at, row) => ({ ...BLANK_LAYOUT, map: BLANK_LAYOUT.map.with(at, row) });

function flown(field) {
  const { run, commands } = fly(field, createAutopilot());
  return recordingOf(run, [commands], false);
}

/** Throws if the simulation or the autopilot cannot cope. */
function simulate(layout) {
  if (!isPlayable(layout)) return;
  const run = startRun(madeField(layout));
  const pilot = createAutopilot();
  while (run.tick < 150 && !run.outcome) step(run, [pilot(run)]);
  expect([...run.heroes, ...run.enemies].every(({ x, y }) => Number.isFinite(x + y))).toBe(true);
}

describe('a field file', () => {
  test.each(LEVELS)('holds $id, which has no fault, as does a short code', (level) => {
    expect(faultsOf(level)).toEqual([]);
    expect(readFieldFile(writeFieldFile(made(level))).value).toEqual(made(level));
    expect(readShareCode(shareCode(made(level))).value).toEqual(made(level));
    expect(shareCode(made(level)).length).toBeLessThan(300);
  });

  test.each([
    ['field-name', { name: 'x'.repeat(25) }],
    ['field-name', { author: 'a\u202Eb' }],
    ['field-map', { map: ['...'] }],
    ['field-map', { map: Array(12).fill('o'.repeat(20)) }],
    ['field-map', { enemies: [{ kind: 'goose', nest: [20, 0], speed: 60 }] }],
    ['field-enemies', { enemies: Array(3).fill({ kind: 'toadstool', count: 12, speed: 60 }) }],
    ['field-speed', { enemies: [{ kind: 'toadstool', count: 1, speed: 1e9 }] }],
    ['field-goal', { target: 0 }],
    ['field-goal', { seconds: 301 }],
    ['damaged', { enemies: [{ kind: 'ripple' }] }],
    ['damaged', { job: '__proto__' }],
    ['other-rules', { rules: 4 }],
    ['too-large', { note: 'x'.repeat(200_000) }],
    ['not-a-field', { format: 'other' }],
  ])('is refused as %s (%#)', (code, changes) => {
    expect(readFieldFile(fileWith(changes))).toMatchObject({ ok: false, code });
  });

  test('keeps a name as text, and leaves out keys that it does not know', () => {
    const read = readHarvestFile(`\uFEFF${fileWith({ name: '<b>Ann</b>', glitter: 1 })}`);
    expect(read.value).toEqual({ kind: 'field', field: { ...POND, name: '<b>Ann</b>' } });
  });

  test('with any value under any key is refused, or can be simulated', () => {
    const keys = fc.constantFrom(...Object.keys(JSON.parse(fileWith({}))), 'boss');
    const values = fc.oneof(
      fc.jsonValue(),
      fc.nat(400),
      fc.constantFrom('boar', 'owl', 'haul', 'night'),
    );
    fc.assert(
      fc.property(fc.dictionary(keys, values, { maxKeys: 2 }), (changes) => {
        const read = readFieldFile(fileWith(changes));
        if (read.ok) simulate(read.value.layout);
        else expect(read.detail).not.toBe('');
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test('with any map, however cramped, can be simulated', () => {
    const letter = fc.oneof(
      { arbitrary: fc.constantFrom(...'.H~#'), weight: 12 },
      fc.constantFrom(...MAP_LETTERS.replace(/[12]/g, '')),
    );
    const task = fc.constantFrom(
      {},
      { job: 'haul' },
      { job: 'tend' },
      { job: 'chicks' },
      { boss: 'catfish' },
      { boss: 'snail' },
    );
    fc.assert(
      fc.property(fc.array(letter, { minLength: 240, maxLength: 240 }), task, (letters, goal) => {
        for (const start of [109, 110, 129, 130]) letters[start] = '.';
        const map = letters.join('').match(/.{20}/g);
        const enemies = [
          { kind: 'toadstool', count: 3, speed: 300 },
          { kind: 'fox', den: [0, 0], speed: 300, nap: 1 },
        ];
        const read = readFieldFile(fileWith({ map, enemies, target: 9, ...goal }));
        if (read.ok) simulate(read.value.layout);
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});

describe('a share code', () => {
  const code = shareCode(POND);

  test('is found in a message, however it was wrapped, quoted or cased', () => {
    const wrapped = code.replace(/.{5}/g, '$&\r\n> \u200B').toLowerCase();
    expect(readShareCode(`I made this in Harvest 3 times!\n«${wrapped}» Love, Mira`).value).toEqual(
      POND,
    );
  });

  test('with a letter changed, dropped or added never gives another field', () => {
    const typed = fc.stringMatching(/^[0-9A-Z]{0,2}$/);
    fc.assert(
      fc.property(fc.nat(code.length - 1), typed, (at, letters) => {
        const read = readShareCode(code.slice(0, at) + letters + code.slice(at + 1));
        if (read.ok) expect(read.value).toEqual(POND);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });

  test('of any letters is refused', () => {
    fc.assert(
      fc.property(fc.stringMatching(/^[0-9A-HJKMNP-TV-Z]{0,400}$/, { size: 'max' }), (letters) => {
        expect(readShareCode(`HARVEST3-${letters}`).code).toBe('damaged');
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test('tells a newer code from no code', () => {
    expect([`HARVEST4${code.slice(8)}`, 'carrots'].map((text) => readShareCode(text).code)).toEqual(
      ['other-rules', 'not-a-field'],
    );
  });

  test.each([1, 22, 39, 77])('holds scribble %i', (seed) => {
    const field = made(randomLayout(seed), { name: '🥕 畑' });
    expect(readShareCode(shareCode(field)).value).toEqual(field);
  });

  test('carries a ghost, which is a challenge only if it wins', () => {
    const { replay, run } = flown(madeField(POND.layout));
    const { value } = readShareCode(shareCode({ ...POND, ghost: replay.inputs }));
    expect(challengeOf(value).run.tick).toBe(run.tick);
    expect(challengeOf({ ...POND, ghost: '_60' })).toBe(undefined);
  });
});

test.each([
  [
    { kind: 'missing', mark: 'h' },
    { ...BLANK_LAYOUT, job: 'haul' },
  ],
  [{ kind: 'start-blocked', tile: [10, 6] }, withRow(6, '..........~.........')],
  [{ kind: 'lone-burrow', tile: [0, 0] }, withRow(0, '1...................')],
  [{ kind: 'no-switch', tile: [1, 0] }, withRow(0, '.R..................')],
  [
    { kind: 'unreachable', tile: [0, 0], mark: 'w' },
    { ...BLANK_LAYOUT, map: withRow(0, 'w~..................').map.with(1, '~'.padEnd(20, '.')) },
  ],
  [
    { kind: 'enemy-at-start', enemy: 'fox' },
    { ...BLANK_LAYOUT, enemies: [{ kind: 'fox', den: [10, 4], speed: 99, nap: 3 }] },
  ],
  [
    { kind: 'enemy-blocked', tile: [2, 0] },
    {
      ...withRow(0, '..#.................'),
      enemies: [
        {
          kind: 'beetle',
          route: [
            [0, 0],
            [5, 0],
          ],
          speed: 99,
        },
      ],
    },
  ],
])('the fault %j is found', (fault, layout) => {
  expect(faultsOf(layout)).toMatchObject([fault]);
});

test('no crop grows where nobody can go', () => {
  const layout = {
    ...BLANK_LAYOUT,
    map: withRow(3, '~'.repeat(20)).map.with(0, 'oo'.padEnd(20, '.')),
    target: 40,
  };
  expect(flown(madeField(layout)).run.outcome).toBe('won');
});

describe('a replay of rules 3', () => {
  const today = fieldOf('3:ORCHARD-1');
  const earlier = flown(fieldUnderRules3(today.code, { ...today.layout, target: 3 }));

  test('plays on the field that it carries, whatever has become of the level', () => {
    const { recording } = readHarvestFile(writeReplayFile(earlier.replay)).value;
    expect(recording.run).toMatchObject({
      outcome: 'won',
      score: 3,
      tick: earlier.run.tick,
    });
  });

  test('is refused once its field is changed or gone', () => {
    const file = JSON.parse(writeReplayFile(earlier.replay));
    for (const layout of [{ ...file.layout, seconds: 200 }, undefined])
      expect(readHarvestFile(JSON.stringify({ ...file, layout })).code).toBe('damaged');
  });

  test('on an earlier form of a level earns stars, and is not compared with runs on this one', () => {
    const progress = [earlier, record('2:ORCHARD-1')].reduce(
      (all, one) => credited(all, one),
      emptyProgress(),
    );
    expect(progress).toMatchObject({ stars: [{ level: 'orchard-1' }], ghosts: { length: 2 } });
    expect(bestsOn(progress, { ...today, assisted: false }).best).toBe(undefined);
  });
});
