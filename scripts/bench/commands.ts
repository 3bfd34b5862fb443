import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeFieldFile } from '../../core/harvest/content/format/field-file';
import { createRandom, pick } from '../../core/random';
import { shelfOf } from '../drive/maker';
import { ROOT } from '../setup/commands.js';
import { median, type Figure, type Suite } from './figure';
import { folderWith, playersIni } from './files/timing';

const RUNS = 3;
const FIELDS = 200;

interface Command {
  name: string;
  args: string[];
  input?: string;
  /** How many lines it must print, so that a command that fails early does not look quick. */
  lines: number;
}

/** As `npm run -s` starts it, until it has ended. */
function millisecondsOf({ name, args, input, lines }: Command): number {
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    const { stdout } = spawnSync(process.execPath, [join(ROOT, 'scripts/run.js'), ...args], {
      input,
      encoding: 'utf8',
      maxBuffer: Infinity,
    });
    const printed = stdout.split('\n').length - 1;
    if (printed !== lines) throw new Error(`${name} printed ${printed} lines, not ${lines}.`);
    return performance.now() - start;
  });
  return median(times);
}

function commandsIn(scratch: string): Command[] {
  const shelf = shelfOf(FIELDS, ['Ann']).map(
    (field) => [`${field.id}.harvest`, writeFieldFile(field)] as const,
  );
  const folder = folderWith(scratch, Object.fromEntries(shelf));
  const fields = shelf.map(([name]) => join(folder, name));
  const inspectPlayers = (count: number): Command => ({
    name: `inspect ${count} players`,
    args: [
      'inspect',
      join(folderWith(scratch, { 'players.ini': playersIni(count) }), 'players.ini'),
    ],
    lines: 1,
  });
  const random = createRandom(1);
  const oracle = (throws: number): Command => ({
    name: `The Oracle, ${throws} throws`,
    args: ['bot', 'oracle'],
    input: Array.from({ length: throws }, () => `${pick(random, [...'RPS'])}\n`).join(''),
    lines: throws,
  });
  return [
    inspectPlayers(40),
    inspectPlayers(20_000),
    { name: 'inspect a field', args: ['inspect', ...fields.slice(0, 1)], lines: 1 },
    { name: `inspect ${FIELDS} fields`, args: ['inspect', ...fields], lines: FIELDS },
    oracle(50),
    oracle(10_000),
    {
      name: 'Gomocup, until its first move',
      args: ['bot', 'gomocup'],
      input: 'START 15\nBEGIN\nEND\n',
      lines: 2,
    },
    { name: 'The autopilot on a field', args: ['bot', 'harvest', ...fields.slice(0, 1)], lines: 1 },
  ];
}

export const run: Suite = function* (): Iterable<Figure> {
  const scratch = mkdtempSync(join(tmpdir(), 'harvest-arcade-bench-'));
  try {
    const bare = millisecondsOf({ name: 'The usage', args: ['bot'], lines: 0 });
    yield { name: 'A command that only prints its usage', measured: `${bare.toFixed(0)} ms` };
    for (const command of commandsIn(scratch)) {
      const taken = millisecondsOf(command);
      yield {
        name: command.name,
        measured: `${(taken / bare).toFixed(1)}× (${taken.toFixed(0)} ms)`,
      };
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
};
