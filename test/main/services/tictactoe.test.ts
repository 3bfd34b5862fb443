import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GAMES_KEPT, resultOf } from '../../../core/tictactoe/progress';
import { createTictactoe } from '../../../main/services/tictactoe';
import { temporaryFolder } from '../../temporary-folder';
import { temporaryServices } from './temporary-services';

const WON = { x: 'Ann', o: 'Bob', turns: 'XXXOO----', moves: [0, 3, 1, 4, 2], helped: true };

function start(folder?: string) {
  const services = temporaryServices(folder);
  for (const name of ['Ann', 'Bob']) services.players.register(name);
  return { services, game: createTictactoe(services, () => 1000) };
}

test('a finished game counts once for each person, and removes its save', () => {
  const { services, game } = start();
  services.saves.save({ x: 'Ann', o: 'Bob', turns: 'XX-OO----' });
  game.finish('one', WON);
  game.finish('one', WON);
  expect(services.players.list()).toMatchObject([
    { wins: 1, ties: 0, fails: 0, firstTime: false },
    { wins: 0, ties: 0, fails: 1, firstTime: false },
  ]);
  expect(services.saves.list('Ann')).toEqual([]);
  const { history } = start(services.folder).game.progress('Bob');
  expect(history).toMatchObject([{ opponent: 'Ann', mark: 'O', helped: true, moves: WON.moves }]);
  expect(resultOf(history[0])).toBe('loss');
});

test.each(['XX-OO----', 'XXXXXXXXX', 'XXX'])('%s is refused as a result', (turns) => {
  const { services, game } = start();
  expect(() => game.finish('one', { ...WON, turns })).toThrow('not the end of a game');
  expect(services.players.find('Ann').wins).toBe(0);
});

test('the history keeps the latest games, and none for a bot', () => {
  const { game } = start();
  for (let id = 0; id <= GAMES_KEPT; id++) game.finish(`${id}`, { ...WON, o: 'bot-easy' });
  const ids = game.progress('Ann').history.map(({ id }) => id);
  expect([ids.length, ids[0], ids.at(-1)]).toEqual([GAMES_KEPT, `${GAMES_KEPT}`, '1']);
  expect(game.progress('bot-easy').history).toEqual([]);
});

test('an opponent’s new name, or their deletion, reaches the history', () => {
  const { services, game } = start();
  game.finish('one', WON);
  services.renaming.rename('Bob', '__proto__');
  expect(game.progress('Ann').history[0].opponent).toBe('__proto__');
  services.renaming.remove('__proto__');
  expect(game.progress('Ann').history[0].opponent).toBeNull();
});

test('solving an earlier puzzle again loses no progress', () => {
  const { game } = start();
  for (const number of [1, 2, 1]) game.puzzleSolved('Ann', { depth: 3, number });
  expect(game.progress('Ann').solved).toEqual({ 2: 0, 3: 2, 4: 0 });
});

test('format 1 is read', () => {
  const sample = readFileSync(new URL('samples/progress-tictactoe-1.json', import.meta.url));
  const { game } = start(temporaryFolder({ 'progress-tictactoe.json': sample }));
  expect(game.progress('Ann')).toMatchObject({
    history: [{ opponent: 'bot-easy', turns: 'XXXOO----' }],
    solved: { 2: 3, 3: 1, 4: 0 },
    alsoSolved: [],
  });
});

test('format 2 is read', () => {
  const sample = readFileSync(new URL('samples/progress-tictactoe-2.json', import.meta.url));
  const { game } = start(temporaryFolder({ 'progress-tictactoe.json': sample }));
  expect(game.progress('Ann')).toEqual(JSON.parse(sample.toString()).players[0].data);
});

test('a game against a gentle bot counts once, apart from the record', () => {
  const { services, game } = start();
  const pair = { x: 'Ann', o: 'bot-hard', manner: 'gentle' } as const;
  services.saves.save({ ...pair, turns: 'XX-OO----' });
  for (let report = 0; report < 2; report++) game.finish('one', { ...WON, ...pair });
  expect(services.players.find('Ann')).toMatchObject({ wins: 0, ties: 0, fails: 0 });
  expect(services.saves.list('Ann')).toEqual([]);
  expect(game.progress('Ann')).toMatchObject({ gentleGames: 1, gentleWins: 1 });
});

test('a win against the even bot counts, and makes it stronger on such boards alone', () => {
  const { services, game } = start();
  game.finish('one', { ...WON, o: 'bot-medium', manner: 'even' });
  expect(services.players.find('Ann').wins).toBe(1);
  const { small, big } = start(services.folder).game.progress('Ann').skills;
  expect([small.rung, big.rung]).toEqual([2.5, 1.5]);
});

test('a bot’s manner, the coach’s side and a head start are optional keys of a save', () => {
  const { services } = start();
  const saves = [
    { x: 'Ann', o: 'bot-medium', turns: 'X--------', manner: 'even' },
    { x: 'Ann', o: 'Bob', turns: '---------', coached: 'O', headStart: { mark: 'O', marks: 2 } },
  ] as const;
  for (const save of saves) services.saves.save(save);
  expect(start(services.folder).services.saves.list('Ann')).toEqual(saves);
});
