import fs from 'node:fs';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import type { Services } from '../../../main/services';
import { failing } from '../services/faults';
import { servicesWith } from '../services/temporary-services';

const PLAYERS = '[Ida]\nfirst_time = False\nstats = 8,0,25\n\n[Zoë]\nstats = 1,1,1\n';
const stats = ({ players }: Services) =>
  players.list().map((p) => `${p.name} ${p.wins},${p.ties},${p.fails}`);
const win = ({ saves }: Services, x: string) =>
  saves.finish({ id: x, x, o: 'bot-easy', outcome: 'X' });
const cutAfter = (text: string) => (file: string) =>
  fs.truncateSync(file, PLAYERS.indexOf(text) + text.length);

function family() {
  const services = servicesWith({ 'players.ini': PLAYERS });
  services.players.list();
  return services;
}

describe.each([
  ['deleted', 'deleted', (file: string) => fs.rmSync(file), ['Ida', 'Zoë']],
  ['emptied', 'emptied', (file: string) => fs.writeFileSync(file, '\uFEFF\r\n'), ['Ida', 'Zoë']],
  ['cut between players', 'cut-short', cutAfter('25\n'), ['Zoë']],
  ['cut within a number', 'cut-short', cutAfter('8,0,2'), ['Ida', 'Zoë']],
])('a file that is %s', (_, how, spoil, names) => {
  const went = { kind: 'went', file: 'players.ini', how, names, total: names.length };

  test('stays so, and what went is named, at this launch and the next', () => {
    const services = family();
    spoil(services.at('players.ini'));
    expect(stats(services)).not.toContain('Zoë 1,1,1');
    expect([services.notices(), services.relaunch().notices()]).toEqual([[went], [went]]);
  });

  test('between launches is put back together with what was played since', () => {
    const first = family();
    spoil(first.at('players.ini'));
    const second = first.relaunch();
    win(second, 'Ida');
    win(second, 'Una');

    const third = first.relaunch();
    expect(third.putBack('players.ini')).toBe(true);
    const last = first.relaunch();
    expect(stats(last).sort()).toEqual(['Ida 9,0,25', 'Una 1,0,0', 'Zoë 1,1,1']);
    expect([last.notices(), last.putBack('players.ini')]).toEqual([[], false]);
  });
});

test('two losses in a row are both put back', () => {
  const services = family();
  services.edit('players.ini', '');
  win(services, 'Ida');
  fs.rmSync(services.at('players.ini'));
  services.putBack('players.ini');
  expect(stats(services)).toEqual(['Ida 9,0,25', 'Zoë 1,1,1']);
});

test('what is pasted back by hand is no longer offered', () => {
  const services = family();
  services.edit('players.ini', '');
  services.notices();
  services.edit('players.ini', PLAYERS);
  expect([services.notices(), services.relaunch().notices()]).toEqual([[], []]);
});

test('a dismissed loss stays dismissed, and can still be found by hand', () => {
  const services = family();
  services.edit('players.ini', '');
  services.notices();
  services.dismiss('players.ini', 'went');
  expect(services.relaunch().notices()).toEqual([]);
  expect(services.text('last-good/players.went-1.ini')).toContain('8,0,25');
});

test('the last good copy stays until what went is safe elsewhere', () => {
  const services = family();
  services.edit('players.ini', '');
  const mend = failing('writeFileSync', 'players.ini.went', 'ENOSPC');
  services.notices();
  mend();
  expect(services.relaunch().notices()).toMatchObject([{ kind: 'went', total: 2 }]);
});

test('an edit, and a file that the app itself empties, are no loss', () => {
  const services = family();
  services.edit('players.ini', PLAYERS.replace('25', '2'));
  services.saves.save({ x: 'Ida', o: 'bot-easy', turns: 'X--------' });
  win(services, 'Ida');
  expect([services.notices(), services.relaunch().notices()]).toEqual([[], []]);
});

test('scores, saves and settings come back too, and newer ones stand', () => {
  const services = servicesWith({
    'scores.txt': 'Ida Hard 30\n',
    'saves.ini': '[Ida,Ben]\nX = Ida\nturns = X--------\n',
  });
  services.notices();
  services.settings.patch({ largeText: true, muted: true });
  const files = ['saves.ini', 'scores.txt', 'settings.json'];
  for (const file of files) fs.rmSync(services.at(file));

  const next = services.relaunch();
  expect(next.notices().map(({ file }) => file)).toEqual(files);
  next.scores.record({ name: 'Ben', mode: 'Hard', score: 2 });
  next.settings.patch({ muted: false });
  for (const file of files) next.putBack(file);
  expect(next.scores.table().map(({ score }) => score)).toEqual([30, 2]);
  expect(next.saves.list('Ida')).toHaveLength(1);
  expect(next.settings.get()).toMatchObject({ largeText: true, muted: false });
});

describe.each([false, true])('deleted progress (a file for each player: %s)', (fileEach) => {
  const SHAPE = { game: 'runs', version: 1, schema: v.number(), initial: () => 0, fileEach };

  function putBackAfterPlaying(shape: typeof SHAPE) {
    const first = servicesWith();
    first.progress.open<number>(shape).update('Ida', () => 7);
    const file = fs.readdirSync(first.folder).find((name) => name.startsWith('progress'))!;
    fs.rmSync(first.at(file));

    const next = first.relaunch();
    const store = next.progress.open<number>(shape);
    expect(next.notices()).toMatchObject([{ kind: 'went', file, names: ['Ida'] }]);
    store.update('Ida', (runs) => runs + 1);
    next.putBack(file);
    return { ...first, runs: store.get('Ida'), file };
  }

  test('is joined with what was played since', () => {
    const shape = { ...SHAPE, combine: (earlier: number, later: number) => earlier + later };
    expect(putBackAfterPlaying(shape).runs).toBe(8);
  });

  test('that cannot be joined wins, and what was played since is kept beside it', () => {
    const { runs, text, file } = putBackAfterPlaying(SHAPE);
    expect(runs).toBe(7);
    expect(text(file.replace('.json', '.original-1.json'))).toContain('"data":1');
  });
});
