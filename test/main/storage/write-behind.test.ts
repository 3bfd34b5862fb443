import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createTictactoe } from '../../../main/services/tictactoe';
import { meterFlushes } from '../../../scripts/durability/flushes';
import { failing } from '../services/faults';
import { servicesWith } from '../services/temporary-services';

const PAIR = { x: 'Ida', o: 'Ben' };
const IDA_WINS = { ...PAIR, id: 'one', outcome: 'X' } as const;
const FILES = {
  'players.ini': '[Ida]\nfirst_time = False\nstats = 8,0,2\n\n[Ben]\n',
  'saves.ini': '[Ida,Ben]\nX = Ida\nturns = XX-OO----\n',
};

function start() {
  const services = servicesWith(FILES, { writeBehind: true });
  const flushes = meterFlushes();
  onTestFinished(flushes.stop);
  return { ...services, flushes };
}

/** Resolves once a write has begun, and before it can have ended. */
const midWrite = () => Promise.resolve();

test('a move is on disk when it is answered, after two flushes in the background', async () => {
  const { saves, saved, text, flushes } = start();
  saves.save({ ...PAIR, turns: 'XX-OO-X--' });
  expect(text('saves.ini')).toBe(FILES['saves.ini']);
  await saved();
  expect(text('saves.ini')).toContain('XX-OO-X--');
  expect(flushes).toMatchObject({ blocking: 0, background: 2 });
});

test('a finished game takes eight flushes, with the journal first and tidied last', async () => {
  const services = start();
  const renames = vi.spyOn(fs, 'renameSync');
  onTestFinished(() => renames.mockRestore());
  createTictactoe(services).finish('one', { ...PAIR, turns: 'XXXOO----', moves: [0, 3, 1, 4, 2] });
  await services.saved();
  expect(services.text('players.ini')).toContain('9,0,2');
  await services.saved();

  const targets = renames.mock.calls.map(([, to]) => path.relative(services.folder, String(to)));
  expect(targets.filter((name) => !name.startsWith('last-good'))).toEqual([
    'journal.json',
    'players.ini',
    'saves.ini',
    'progress-tictactoe.json',
    'journal.json',
  ]);
  expect(services.flushes).toMatchObject({ blocking: 0, background: 8 });
});

test('a change made during a write waits for its own', async () => {
  const { players, saved, text } = start();
  players.register('Una');
  await midWrite();
  players.register('Pia');
  await saved();
  expect(text('players.ini')).toMatch(/Una[^]*Pia/);
});

test('a hand edit made during a write is kept, and the game is counted once on top', async () => {
  const { saves, saved, text, edit } = start();
  saves.finish(IDA_WINS);
  await midWrite();
  edit('players.ini', FILES['players.ini'].replace('8,0,2', '50,0,2'));
  await saved();
  expect(text('players.ini')).toContain('51,0,2');
});

test('quitting during a write saves everything, and the dropped write changes nothing', async () => {
  const { players, close, saved, text, folder } = start();
  players.register('Una');
  await midWrite();
  players.register('Pia');
  const answered = saved();
  close();
  const atQuit = text('players.ini');
  expect(atQuit).toMatch(/Una[^]*Pia/);
  await answered;
  await expect.poll(() => fs.readdirSync(folder).join()).not.toContain('.tmp-');
  expect(text('players.ini')).toBe(atQuit);
});

test('a write that fails is told before the answer, and is tried again', async () => {
  const { players, saved, onNotices, text } = start();
  const told = vi.fn();
  onNotices(told);
  const mend = failing('renameSync', 'players.ini', 'EBUSY');
  players.register('Una');
  await saved();
  expect(told).toHaveBeenCalledWith([{ kind: 'unsaved', file: 'players.ini', cause: 'locked' }]);
  mend();
  await expect.poll(() => text('players.ini'), { timeout: 20_000 }).toContain('Una');
});

test('a finished game reaches no text file while the journal cannot be written', async () => {
  const { saves, saved, text } = start();
  failing('renameSync', 'journal.json', 'EIO');
  saves.finish(IDA_WINS);
  await saved();
  expect([text('players.ini'), text('saves.ini')]).toEqual(Object.values(FILES));
});

test('held settings never reach the library, which would spin on them', async () => {
  const { settings, saved, notices, flushes } = start();
  settings.patch({ volume: 0.1 });
  await saved();
  failing('renameSync', 'settings.json', 'EBUSY');
  flushes.blocking = 0;
  settings.patch({ volume: 0.2 });
  await saved();
  expect(notices()).toEqual([{ kind: 'unsaved', file: 'settings.json', cause: 'locked' }]);
  expect(flushes.blocking).toBe(0);
});
