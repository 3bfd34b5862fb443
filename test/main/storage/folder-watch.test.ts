import fs from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { createTictactoe } from '../../../main/services/tictactoe';
import { temporaryFolder } from '../../temporary-folder';
import { temporaryServices } from '../services/temporary-services';

const SOON = { timeout: 20_000 };
const WON = { x: 'Ida', o: 'Ben', turns: 'XXXOO----', moves: [0, 3, 1, 4, 2] };

async function playing() {
  const folder = path.join(temporaryFolder(), 'data');
  const services = temporaryServices(folder, { writeBehind: true });
  const game = createTictactoe(services);
  const [told, arrived, changed] = [vi.fn(), vi.fn(), vi.fn()];
  for (const name of ['Ida', 'Ben']) services.players.register(name);
  await services.saved();
  services.watch();
  services.onNotices(told);
  services.onNewFolder(arrived);
  services.onDataChanged(changed);
  return {
    ...services,
    game,
    told,
    arrived,
    changed,
    names: () => services.players.list().map(({ name }) => name),
    swap() {
      fs.renameSync(folder, `${folder}-old`);
      fs.renameSync(temporaryFolder({ 'players.ini': '[Una]\n' }), folder);
    },
    everything: () =>
      fs
        .readdirSync(folder, { recursive: true, encoding: 'utf8' })
        .map((name) => path.join(folder, name))
        .filter((file) => fs.statSync(file).isFile())
        .map((file) => fs.readFileSync(file, 'utf8'))
        .join(),
  };
}

test('an edit made before the watching began is announced', async () => {
  const services = temporaryServices(temporaryFolder(), { writeBehind: true });
  const changed = vi.fn();
  services.onDataChanged(changed);
  expect(services.scores.table()).toEqual([]);
  fs.writeFileSync(path.join(services.folder, 'scores.txt'), 'Ida Hard 30\n');
  services.watch();
  await vi.waitFor(() => expect(changed).toHaveBeenCalled(), SOON);
});

test('a swapped folder is announced, read afresh and watched', async () => {
  const { swap, notices, names, folder, arrived, changed } = await playing();
  swap();
  expect(notices()).toEqual([{ kind: 'folder', file: folder, how: 'swapped' }]);
  expect(names()).toEqual(['Una']);
  expect(arrived).toHaveBeenCalledOnce();

  await Promise.resolve();
  changed.mockClear();
  fs.writeFileSync(path.join(folder, 'players.ini'), '[Una]\n[Pia]\n');
  await vi.waitFor(() => expect(changed).toHaveBeenCalled(), SOON);
});

test('neither a write under way nor the old game reaches the new folder', async () => {
  const { swap, players, saves, game, saved, everything } = await playing();
  players.register('Pia');
  await Promise.resolve();
  swap();
  saves.save({ x: 'Ida', o: 'Ben', turns: 'XX-OO----' });
  game.finish('one', WON);
  game.puzzleSolved('Ida', { depth: 2, number: 1 });
  await saved();
  expect(everything()).not.toMatch(/Ida|Ben|Pia/);
});

test.each([
  ['deleted', (folder: string) => fs.rmSync(folder, { recursive: true })],
  ['moved', (folder: string) => fs.renameSync(folder, `${folder}-old`)],
])('a folder that is %s is announced and made again, empty until asked', async (how, remove) => {
  const { folder, notices, arrived, everything, putBack, names } = await playing();
  remove(folder);
  // Windows does not report that a watched folder has moved; the next call finds out.
  if (process.platform === 'win32' && how === 'moved') names();
  await vi.waitFor(() => expect(arrived).toHaveBeenCalled(), SOON);
  expect(notices()).toMatchObject([
    { kind: 'folder', how: 'gone' },
    { kind: 'went', file: 'players.ini', names: ['Ida', 'Ben'] },
  ]);
  expect(everything()).not.toContain('Ida');
  expect(putBack('players.ini')).toBe(true);
  expect(names()).toEqual(['Ida', 'Ben']);
});

// Windows frees a deleted folder's name only once the app has let go of it.
test.skipIf(process.platform === 'win32')(
  'a folder deleted and made again in one moment is still seen as another',
  async () => {
    const { folder, notices, dismiss } = await playing();
    fs.rmSync(folder, { recursive: true });
    fs.mkdirSync(folder);
    fs.writeFileSync(path.join(folder, 'players.ini'), '[Una]\n');
    expect(notices()).toMatchObject([{ kind: 'folder', how: 'swapped' }]);
    dismiss(folder, 'folder');
    expect(notices()).toEqual([]);
  },
);
