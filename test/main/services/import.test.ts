import fc from 'fast-check';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { scoresFormat } from '../../../main/formats/scores';
import { merge } from '../../../main/services/merge';
import { asTable } from '../../../main/services/scores';
import { servicesWith } from './temporary-services';

const offer = (name: string, text: string) => ({ name, content: Buffer.from(text) });
const section = (name: string, stats: string) =>
  `[${name}]\nfirst_time = False\nstats = ${stats}\n`;
const MINE = [section('Ida', '8,0,2'), section('Ben', '1,1,1'), '[New]\n'].join('\n');
const THEIRS = offer(
  'players (1).ini',
  section('Ida', '9,9,9') +
    section('Ben', '1,1,1') +
    section('New', '4,0,0') +
    '[Una]\nhash = h\n[Zed]\nstats = ?\n',
);

test('a preview tells what is added, what conflicts and what cannot be read, and changes nothing', async () => {
  const { importer, text } = servicesWith({ 'players.ini': MINE });
  expect((await importer()).preview([THEIRS])).toMatchObject([
    {
      plan: {
        kind: 'players',
        added: { first: [{ name: 'New', wins: 4 }, { name: 'Una' }] },
        conflicts: { first: [{ mine: { wins: 8 }, theirs: { wins: 9 } }] },
        unchanged: 1,
        problems: { first: [{ line: 13, code: 'stats' }] },
      },
    },
  ]);
  expect(text('players.ini')).toBe(MINE);
});

test.each([
  [false, 8],
  [true, 9],
])(
  'with replace %s the conflict gives %i wins, and a second import changes nothing',
  async (replace, wins) => {
    const { importer, relaunch, players, text, at } = servicesWith({ 'players.ini': MINE });
    const files = [
      THEIRS,
      offer('saves.ini', '[Ida,bot2]\nx=Ida\nsize=3\nturns=x--------\nmoves=\n'),
    ];
    expect((await importer()).apply(files, replace)).toBe(true);
    expect(players.list().map((player) => player.wins)).toEqual([wins, 1, 4, 0]);
    expect(text('players.ini')).toContain('[Una]\nhash = h\n');
    expect(fs.existsSync(at('players.original-1.ini'))).toBe(replace);

    const stamps = () => ['players.ini', 'saves.ini'].map((name) => fs.statSync(at(name)).ino);
    const before = stamps();
    (await relaunch().importer()).apply(files, replace);
    expect(stamps()).toEqual(before);
  },
);

test('scores that the table has no room for are named, and the old table is kept', async () => {
  const mine = [50, 40, 30, 20, 10].map((score) => `P${score} Hard ${score}\n`).join('');
  const { importer, text } = servicesWith({ 'scores.txt': mine });
  const files = [offer('scores.csv', 'Top,Hard,99\nLow,Hard,1\n')];
  expect((await importer()).preview(files)).toMatchObject([
    {
      plan: {
        added: { first: [{ name: 'Top' }] },
        crowdedOut: { first: [{ name: 'P10' }, { name: 'Low' }] },
      },
    },
  ]);
  (await importer()).apply(files, false);
  expect(text('scores.original-1.txt')).toBe(mine);
});

test('importing any scores twice is the same as once', () => {
  const table = fc
    .array(fc.tuple(fc.constantFrom(...'ABCDEFGH'), fc.nat(6)), { size: 'max', maxLength: 9 })
    .map((rows) => rows.map(([name, score]) => `${name} Hard ${score}\n`).join(''))
    .map((text) => scoresFormat.read(Buffer.from(text)).state);
  const rules = { recordOf: <Row>(row: Row) => row, fit: asTable };
  const settles = fc.property(table, table, fc.boolean(), (mine, theirs, replace) => {
    const once = merge(rules, mine, theirs, replace);
    expect(merge(rules, once, theirs, replace)).toBe(once);
  });
  fc.assert(settles, { numRuns: 500 });
});

test('the kind comes from the name, or else from the contents', async () => {
  const previews = (await servicesWith().importer()).preview([
    offer('рекорды.txt', 'Ida Hard 3'),
    offer('old.ini', section('Ida', '1,0,0')),
    offer('old.ini', '[A,B]\nX = A\nturns ='),
    offer('desktop.ini', '[.ShellClassInfo]\nIconResource=a.dll\n'),
    { name: 'scores.txt', content: Buffer.alloc(6_000_000) },
    { name: 'saves.ini', content: 'unreadable' },
  ]);
  expect(
    previews.map((preview) => ('plan' in preview ? preview.plan.kind : preview.refusal)),
  ).toEqual(['scores', 'players', 'saves', 'unknown-kind', 'too-large', 'unreadable']);
});
