import * as v from 'valibot';
import { expect, test } from 'vitest';
import type { Services } from '../../../main/services';
import { failing } from './faults';
import { servicesWith } from './temporary-services';

const openRivals = ({ progress }: Services) =>
  progress.open<string[]>({
    game: 'tictactoe',
    version: 1,
    schema: v.array(v.string()),
    initial: () => [],
    renameInside: (rivals, from, to) =>
      rivals.flatMap((name) => (name === from ? (to ?? []) : name)),
  });

function family() {
  const services = servicesWith({
    'players.ini': '[Ida]\nhash = h1\nfirst_time = False\nstats = 8,0,2\n\n[Ben]\n',
    'saves.ini': '[Ben,Ida]\nX = Ida\nturns = X--------\n\n[Ida,Una]\nX = Ida\nturns = 5,1\n',
    'scores.txt': 'Ida Hard 30\nBen Hard 9\nZed Hard 1\n',
  });
  const rivals = openRivals(services);
  rivals.update('Ida', () => ['Ben']);
  rivals.update('Ben', () => ['Ida']);
  services.players.choose('Ida');
  return { ...services, rivals };
}

const NAMING_FILES = [
  'players.ini',
  'saves.ini',
  'scores.txt',
  'settings.json',
  'progress-tictactoe.json',
];

test('a rename reaches every file and keeps all that the player had', () => {
  const { renaming, players, scores, saves, rivals, text } = family();
  const before = players.active();
  expect(renaming.rename('Ida', ' Ида ')).toEqual({ ok: true, value: 'Ида' });

  for (const name of NAMING_FILES) expect(text(name)).not.toContain('Ida');
  expect(players.active()).toEqual({ ...before, name: 'Ида' });
  expect(text('players.ini')).toContain('[Ида]\nhash = h1\n');
  expect(scores.table()[0]).toEqual({ name: 'Ида', mode: 'Hard', score: 30 });
  expect(saves.list('Ида')).toEqual([{ x: 'Ида', o: 'Ben', turns: 'X--------' }]);
  expect([rivals.get('Ида'), rivals.get('Ben')]).toEqual([['Ben'], ['Ида']]);
});

test('a deletion reaches every file, and only that player', () => {
  const { renaming, players, scores, rivals, text } = family();
  expect(renaming.remove('Ida').ok).toBe(true);
  for (const name of NAMING_FILES) expect(text(name)).not.toContain('Ida');
  expect(players.active()).toBeNull();
  expect(players.list()).toMatchObject([{ name: 'Ben' }]);
  expect(scores.table()).toHaveLength(2);
  expect(rivals.all()).toEqual([{ name: 'Ben', data: [] }]);
});

test.each([
  ['Ida', 'Ben', 'taken'],
  ['Ida', 'Zed', 'taken'],
  ['Ida', 'Una', 'taken'],
  ['Ida', '[x]', 'bracket'],
  ['Nobody', 'Pia', 'unknown'],
])('%s cannot become %s: %s', (from, to, code) => {
  expect(family().renaming.rename(from, to)).toEqual({ ok: false, code });
});

test('nothing is renamed while one of the files is beyond reach', () => {
  const { renaming, edit, players } = family();
  edit('progress-tictactoe.json', '{"version":9}');
  expect(renaming.rename('Ida', 'Pia')).toEqual({ ok: false, code: 'blocked' });
  expect(players.active()?.name).toBe('Ida');
});

test.each(NAMING_FILES)('a rename that missed %s is finished at the next launch', (name) => {
  const crashed = family();
  const { avatar } = crashed.players.active()!;
  const mend = failing('accessSync', name, 'EACCES');
  crashed.renaming.rename('Ida', 'Pia');
  mend();
  expect(crashed.text(name)).toContain('Ida');

  const next = crashed.relaunch();
  const rivals = openRivals(next);
  next.watch();
  for (const file of NAMING_FILES) expect(crashed.text(file)).not.toContain('Ida');
  expect(next.players.active()).toMatchObject({ name: 'Pia', wins: 8, avatar });
  expect(rivals.get('Pia')).toEqual(['Ben']);
});

test.each([
  ['the file', 'Idabel', 'Ida'],
  ['its copy', 'Ida', 'Idabel'],
])('a crash when only %s has the new name is no rename by hand', (_written, inFile, inCopy) => {
  const before = family();
  before.renaming.rename('Ida', 'Idabel');
  before.close();
  const renamed = before.text('players.ini');
  before.edit('players.ini', renamed.replace('Idabel', inFile));
  before.edit('last-good/players.ini', renamed.replace('Idabel', inCopy));
  const journal = JSON.parse(before.text('journal.json'));
  before.edit(
    'journal.json',
    JSON.stringify({ ...journal, renaming: { from: 'Ida', to: 'Idabel' } }),
  );

  const after = before.relaunch();
  const rivals = openRivals(after);
  after.watch();
  expect(after.players.active()).toMatchObject({ name: 'Idabel', wins: 8 });
  expect(rivals.all()).toEqual([
    { name: 'Idabel', data: ['Ben'] },
    { name: 'Ben', data: ['Idabel'] },
  ]);
  expect(after.notices().filter(({ kind }) => kind === 'renamed')).toEqual([]);
});
