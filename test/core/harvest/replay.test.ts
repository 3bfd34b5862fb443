import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as replays from '../../../core/harvest/replay/replay';
import { endRun, step } from '../../../core/harvest/sim/run';
import { secondsIn } from '../../../core/harvest/sim/units';
import { EAST, record, start } from './helpers';

const { readReplayFile, verify, writeReplayFile } = replays;
const played = record('spring-2');
const file = writeReplayFile(played.replay);
const edited = (changes) => JSON.stringify({ ...JSON.parse(file), ...changes });

// If one of these fails, the rules have changed: see "Frozen rules" in docs/dev/harvest-rules.md.
test.each([
  ['classic', ['won', 15, 3, 32.2, 139.02676020553673, 324.0116673598894]],
  ['autumn', ['won', 18, 2, 53.6, 206.65551930619404, 437.59775725451175]],
  ['winter', ['out-of-lives', 17, 0, 37.1, 192.6298974644451, 288]],
  ['endless', ['out-of-lives', 303, 0, 125.4, 683.3689495425206, 288]],
])('the recorded %s run ends as it did', (name, ending) => {
  const text = readFileSync(new URL(`samples/${name}.harvest`, import.meta.url), 'utf8');
  const {
    outcome,
    score,
    lives,
    tick,
    heroes: [hero],
    enemies,
  } = readReplayFile(text).value.run;
  expect([outcome, score, lives, secondsIn(tick), enemies[0].x, hero.y]).toEqual(ending);
});

test("the recorded team's boss fight ends as it did", () => {
  const text = readFileSync(new URL('samples/team.harvest', import.meta.url), 'utf8');
  const { outcome, tick, heroes } = readReplayFile(text).value.run;
  expect([outcome, tick, heroes.map(({ score }) => score)]).toEqual(['won', 1901, [7, 2]]);
});

test('a run survives its file, also after an editor has saved it', () => {
  for (const text of [file, `\uFEFF${file.replaceAll('\n', '\r\n')}`]) {
    expect(readReplayFile(text).value).toEqual(played);
  }
});

function ended(code) {
  const run = start(code);
  const commands = Array(20).fill(EAST);
  for (const command of commands) step(run, [command]);
  endRun(run);
  return replays.recordingOf(run, [commands], false);
}

test('an Endless run that its player ended stops on that tick, with all its lives', () => {
  const read = readReplayFile(writeReplayFile(ended('1').replay));
  expect(read.value.run).toMatchObject({ outcome: 'ended', tick: 20, lives: 3 });
});

test('only a run that is still going in Endless can be marked as ended', () => {
  const over = record('1', () => EAST).replay;
  for (const replay of [ended('C123456').replay, over]) {
    expect(verify({ ...replay, inputs: `${replay.inputs}.` }).code).toBe('damaged');
  }
});

test('a score in the file is ignored', () => {
  expect(readReplayFile(edited({ score: 999 })).value.replay).toEqual(played.replay);
});

test.each([
  ['an empty file', '', 'not-a-replay'],
  ['other JSON', '[1, 2]', 'not-a-replay'],
  ['null', 'null', 'not-a-replay'],
  ['half a file', file.slice(0, file.length / 2), 'damaged'],
  ['missing inputs', edited({ inputs: undefined }), 'damaged'],
  ['inputs that stop early', edited({ inputs: 'a5' }), 'damaged'],
  ['inputs that go on', edited({ inputs: `${played.replay.inputs}a` }), 'damaged'],
  ['unknown letters', edited({ inputs: 'Z9' }), 'damaged'],
  ['a changed mark', edited({ assisted: true }), 'damaged'],
  ['an endless hold', edited({ inputs: 'a99999999999999999999' }), 'too-large'],
  ['a long file', file + ' '.repeat(replays.MAX_FILE_BYTES), 'too-large'],
  ['newer rules', edited({ rules: 99, inputs: [] }), 'other-rules'],
])('%s is refused', (_, text, code) => {
  expect(readReplayFile(text)).toEqual({ ok: false, code });
});

test('a changed character never gives another run', () => {
  const letter = fc.string({ minLength: 1, maxLength: 1 });
  fc.assert(
    fc.property(fc.nat(file.length - 1), letter, (at, typed) => {
      const read = readReplayFile(file.slice(0, at) + typed + file.slice(at + 1));
      if (read.ok) expect(read.value.replay).toEqual(played.replay);
    }),
  );
});

test('the longest and most fidgety run fits in a file', () => {
  const commands = Array.from({ length: replays.MAX_TICKS }, (_, tick) => tick % 33);
  const text = writeReplayFile(replays.replayOf(start('Я'.repeat(16)).field, [commands], false));
  expect(Buffer.byteLength(text)).toBeLessThan(replays.MAX_FILE_BYTES);
});
