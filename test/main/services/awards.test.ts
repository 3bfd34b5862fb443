import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { newsOf } from '../../../core/awards/nearest';
import { offerFile } from '../../../main/storage/offered-file';
import { recordEndless } from '../../core/harvest/helpers';
import { temporaryFolder } from '../../temporary-folder';
import { arcadeServices } from './arcade-services';

const SAMPLES = path.join(import.meta.dirname, 'samples');

const idsOf = (list) => list.map(({ id }) => id);
const earnersOf = ({ things }, id) => things.find((thing) => thing.id === id)?.by;

function family() {
  const arcade = arcadeServices();
  for (const name of ['Ann', 'Bob']) arcade.services.players.register(name);
  arcade.services.players.setAvatar('Ann', 'cat');
  return { ...arcade, file: path.join(arcade.services.folder, 'awards.json') };
}

/** Ann has solved a puzzle, and the hub has not been seen since. */
function afterPuzzle() {
  const arcade = family();
  arcade.tictactoe.puzzleSolved('Ann', { depth: 2, number: 1 });
  return arcade;
}

test("a lost run's carrots add to everyone's farm", () => {
  const { harvest, awards } = family();
  const { replay, run } = recordEndless(3);
  expect(run.outcome).not.toBe('won');
  harvest.finishRun({ player: 'Ann', replay });
  expect(earnersOf(awards.farm('Bob'), 'carrot-pile-1')).toEqual([{ name: 'Ann', avatar: 'cat' }]);
});

test('a family of the first release finds what it deserves', () => {
  const folder = temporaryFolder();
  fs.cpSync(path.join(SAMPLES, 'first-release/folder'), folder, { recursive: true });
  const farm = arcadeServices(folder).awards.farm('Mira');
  // Mira picked 111 crops, won Classic and a level, tried a daily field, beat the Oracle, solved
  // three puzzles and played Пётр.
  // prettier-ignore
  expect(idsOf(farm.things)).toEqual([
    'carrot-pile-1', 'carrot-pile-2', 'scarecrow', 'mailbox', 'balloon', 'home-oracle', 'picnic',
    'windmill-1', 'flowers', 'kite', 'bunting',
  ]);
  expect(earnersOf(farm, 'bunting').map(({ name }) => name)).toEqual(['Mira', 'Пётр']);
  expect(farm.wardrobe.hats).toEqual([
    'cap',
    'propeller-cap',
    'rain-hat',
    'straw-hat',
    'wizard-hat',
    'bow',
  ]);
});

test('the first version of the file opens', () => {
  const sample = fs.readFileSync(path.join(SAMPLES, 'awards-1.json'), 'utf8');
  const { awards } = arcadeServices(temporaryFolder({ 'awards.json': sample }));
  const { things, wardrobes } = JSON.parse(sample);
  expect(awards.farm('Ann')).toMatchObject({ things, wardrobe: wardrobes[0] });
});

test('the file is written only when something is new', () => {
  const { awards, tictactoe, file } = family();
  awards.farm('Ann');
  awards.newsSeen('Ann');
  expect(fs.existsSync(file)).toBe(false);
  tictactoe.puzzleSolved('Ann', { depth: 2, number: 1 });
  awards.farm('Ann');
  const { ino } = fs.statSync(file);
  tictactoe.puzzleSolved('Ann', { depth: 2, number: 2 });
  awards.farm('Ann');
  expect(fs.statSync(file).ino).toBe(ino);
});

test('a new thing is news once for the family, and a hat waits for its owner', () => {
  const { awards } = afterPuzzle();
  expect(idsOf(newsOf(awards.farm('Bob')))).toEqual(['windmill-1', 'flowers']);
  awards.newsSeen('Bob');
  expect(idsOf(newsOf(awards.farm('Ann')))).toEqual(['cap']);
  awards.newsSeen('Ann');
  expect(newsOf(awards.farm('Ann'))).toEqual([]);
});

test('only an earned hat can be worn, and it stays on', () => {
  const { awards, services } = afterPuzzle();
  awards.farm('Ann');
  expect(awards.wear('Ann', 'crown')).toMatchObject({ code: 'not-earned' });
  expect(awards.wear('Bob', 'cap')).toMatchObject({ code: 'not-earned' });
  awards.wear('Ann', 'cap');
  const next = arcadeServices(services.folder).awards;
  expect(next.wornHats()).toEqual([{ name: 'Ann', hat: 'cap' }]);
  next.wear('Ann', null);
  expect(next.wornHats()).toEqual([]);
});

test('awards outlive the progress that earned them', () => {
  const { awards, services } = afterPuzzle();
  const { things, wardrobe } = awards.farm('Ann');
  fs.rmSync(path.join(services.folder, 'progress-tictactoe.json'));
  expect(awards.farm('Ann')).toMatchObject({ things, wardrobe, own: { games: 0 } });
});

test('what a deleted player earned stays, even if nobody has seen it yet', () => {
  const { awards, services } = afterPuzzle();
  expect(services.renaming.remove('Ann').ok).toBe(true);
  services.players.register('Ann');
  const farm = awards.farm('Ann');
  expect(earnersOf(farm, 'windmill-1')).toEqual([{ name: null, avatar: 'cat' }]);
  expect(farm.wardrobe.hats).toEqual([]);
});

test('things and hats follow a new name and a new animal', () => {
  const { awards, services } = afterPuzzle();
  awards.farm('Ann');
  awards.wear('Ann', 'cap');
  services.renaming.rename('Ann', 'Anna');
  services.players.setAvatar('Anna', 'duck');
  expect(earnersOf(awards.farm('Bob'), 'flowers')).toEqual([{ name: 'Anna', avatar: 'duck' }]);
  expect(awards.wornHats()).toEqual([{ name: 'Anna', hat: 'cap' }]);
});

test('a backup carries the farm to another computer', async () => {
  const { awards, services } = afterPuzzle();
  services.renaming.remove('Ann');
  const backup = path.join(temporaryFolder(), 'backup.json');
  (await services.backups()).write(backup);
  const other = arcadeServices();
  expect((await other.services.backups()).restore(offerFile(backup)).ok).toBe(true);
  expect(idsOf(other.awards.farm('Bob').things)).toEqual(['windmill-1', 'flowers']);
  expect(other.awards.farm('Bob')).toEqual(awards.farm('Bob'));
});
