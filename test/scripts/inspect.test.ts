import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../temporary-folder';

function inspect(files: Record<string, string>, ...missing: string[]) {
  const folder = temporaryFolder(files);
  const paths = [...Object.keys(files), ...missing].map((name) => path.join(folder, name));
  const { status, stdout } = spawnSync(process.execPath, [
    '--import=tsx',
    'scripts/inspect.ts',
    ...paths,
  ]);
  expect(fs.readdirSync(folder).sort()).toEqual(Object.keys(files).sort());
  const reports = stdout.toString().trim().split('\n');
  return { status, reports: reports.map((line) => JSON.parse(line)) };
}

test('prints a line of records for each file', () => {
  const files = { 'scores.txt': 'Ida;hard;3', 'players.ini': '[Ida]\nwins: 2\n[bot1]' };
  const ida = { name: 'Ida', firstTime: true, wins: 2, ties: 0, fails: 0 };
  expect(inspect(files, 'saves.ini')).toEqual({
    status: 0,
    reports: [
      { kind: 'scores', records: [{ name: 'Ida', mode: 'Hard', score: 3 }], problems: [] },
      { kind: 'players', records: [ida], problems: [] },
      { kind: 'saves', records: [], problems: [] },
    ],
  });
});

test('gives each problem’s line and cause, and exits with 1', () => {
  const problem = (line: number, text: string) => ({
    problems: [{ line, message: expect.stringContaining(text) }],
  });
  expect(
    inspect({ 'saves.ini': '[A,B]\nX = C\nturns =', 'scores.txt': '\0\0', 'notes.md': '' }),
  ).toMatchObject({
    status: 1,
    reports: [
      problem(2, 'X must name'),
      problem(1, 'not a text file'),
      problem(0, 'must tell the kind'),
    ],
  });
});
