import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../../core/harvest/levels';
import { emptyProgress, ghostOn, isOpen, starsOn } from '../../../core/harvest/progress';
import { createHarvest } from '../../../main/services/harvest';
import { openReplay, saveReplay, suggestedName } from '../../../main/services/harvest-replay-files';
import { record, recordEndless } from '../../core/harvest/helpers';
import { temporaryFolder } from '../../temporary-folder';
import { temporaryServices } from './temporary-services';

const { replay, run } = record('spring-1');

function open(folder?) {
  const services = temporaryServices(folder);
  for (const name of ['Ann', '__proto__']) services.players.register(name);
  return { harvest: createHarvest(services), folder: services.folder };
}

describe('progress', () => {
  test('is worked out from the inputs, kept for its player, and there at the next launch', () => {
    const { harvest, folder } = open();
    harvest.finishRun({ player: '__proto__', replay });
    const progress = open(folder).harvest.progress('__proto__');
    expect(starsOn(progress, LEVELS[0])).toEqual([true, true, true]);
    expect(ghostOn(progress, 'SPRING-1')).toMatchObject({ replay, result: { ticks: run.tick } });
    expect(harvest.progress('Ann')).toEqual(emptyProgress());
  });

  test.each([
    ['damaged', { player: 'Ann', replay: { ...replay, inputs: 'a9' } }],
    ['other-rules', { player: 'Ann', replay: { ...replay, rules: 0 } }],
    ['unknown-player', { player: 'Bob', replay }],
  ])('is unchanged by a run refused as %s', (code, finished) => {
    const { harvest } = open();
    expect(harvest.finishRun(finished)).toEqual({ ok: false, code });
    expect(harvest.progress(finished.player)).toEqual(emptyProgress());
  });

  function openSample(name) {
    const text = fs.readFileSync(new URL(`samples/${name}.json`, import.meta.url), 'utf8');
    const opened = open(temporaryFolder({ 'progress-harvest.json': text }));
    return { ...opened, stored: JSON.parse(text).players[0].data };
  }

  test('of format version 1 is read whole', () => {
    const { harvest, stored } = openSample('progress-harvest-1');
    expect(harvest.progress('Ann')).toMatchObject(stored);
    expect(harvest.table()).toHaveLength(1);
  });

  test('of format version 1 keeps its stars, open levels, ghosts and daily score', () => {
    const { harvest, stored } = openSample('progress-harvest-1-slower');
    const progress = harvest.progress('Ann');
    const shown = LEVELS.slice(0, 10).map((level) =>
      isOpen(progress, level) ? starsOn(progress, level).map(Number).join('') : 'shut',
    );
    expect(shown.join(' ')).toBe('111 101 101 000 shut shut shut 101 000 shut');
    expect(progress).toMatchObject({
      ghosts: stored.ghosts,
      totals: stored.totals,
      recent: stored.recent,
    });
    expect(progress.dailyBest).toMatchObject([{ code: '2026-03-08', score: 106 }]);
  });

  test('of format version 1 gets back the records that slower runs had replaced', () => {
    const { harvest, stored } = openSample('progress-harvest-1-slower');
    const { classicBest, levels, slower } = harvest.progress('Ann');
    expect([classicBest.ticks, levels[0].fastest.ticks]).toEqual([1984, 1096]);
    expect(slower.classicBest).toEqual(stored.classicBest);
    expect(slower.levels[0]).toEqual(stored.levels[0]);
  });

  test('of format version 2 is read as it was written', () => {
    const { harvest, stored } = openSample('progress-harvest-2');
    expect(harvest.progress('Ann')).toEqual(stored);
  });

  test("the Endless table has every player's runs, best first", () => {
    const { harvest } = open();
    harvest.finishRun({ player: 'Ann', replay: recordEndless(1).replay });
    harvest.finishRun({ player: '__proto__', replay: recordEndless(3).replay });
    harvest.finishRun({ player: 'Ann', replay: recordEndless(5).replay });
    expect(harvest.table().map(({ name }) => name)).toEqual(['Ann', '__proto__', 'Ann']);
  });
});

describe('a replay file', () => {
  test('is saved and opened', () => {
    const file = path.join(temporaryFolder(), suggestedName(replay));
    expect(saveReplay(file, replay)).toEqual({ ok: true, value: 'replay-spring-1.harvest' });
    expect(openReplay(file)).toEqual({ ok: true, value: replay });
  });

  test('that cannot be written or read gives the reason', () => {
    const folder = temporaryFolder({ big: new Uint8Array(70_000), photo: new Uint8Array(99) });
    const problem = (name) => openReplay(path.join(folder, name)).code;
    expect(['big', 'photo', 'missing', '.'].map(problem)).toEqual([
      'too-large',
      'not-a-replay',
      'unreadable',
      'unreadable',
    ]);
    expect(saveReplay(path.join(folder, 'photo', 'run'), replay).ok).toBe(false);
  });
});
