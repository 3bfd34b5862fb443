import { existsSync } from 'node:fs';
import { availableParallelism, cpus, type } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { BenchOptions, Figure, Suite } from './bench/figure';
import { USER_FOLDER } from './setup/commands.js';

/** Each is the name of a module in bench/. */
const SUITES = [
  'app',
  'commands',
  'cup',
  'engine',
  'cup-frames',
  'files',
  'harvest',
  'little-one',
  'maker',
  'rps',
  'tictactoe',
];
const USAGE = `Usage: npm run bench -- [${SUITES.join('] [')}] [--humans=FILE] [--against=CHECKOUT]`;

function readCommandLine(): { suites: string[]; options: BenchOptions } {
  const { values, positionals } = parseArgs({
    options: { humans: { type: 'string' }, against: { type: 'string' } },
    allowPositionals: true,
  });
  const unknown = positionals.find((name) => !SUITES.includes(name));
  if (unknown !== undefined) throw new Error(`There is no suite called "${unknown}".`);
  const [humans, against] = [values.humans, values.against].map((given) => {
    const path = given === undefined ? undefined : resolve(USER_FOLDER, given);
    if (path && !existsSync(path)) throw new Error(`There is no file ${path}.`);
    return path;
  });
  return { suites: positionals.length > 0 ? positionals : SUITES, options: { humans, against } };
}

function describe({ name, measured, target }: Figure): string {
  if (!target) return `        ${name}: ${measured}`;
  return `${target.met ? 'ok    ' : 'MISSED'}  ${name}: ${measured}  (target: ${target.text})`;
}

/** Says whether every target was met. A suite that breaks does not stop the others. */
async function report(suites: string[], options: BenchOptions): Promise<boolean> {
  const machine = `${cpus()[0]?.model}, ${availableParallelism()} cores, ${type()}`;
  console.log(`${machine}, Node ${process.versions.node}`);
  const verdicts: boolean[] = [];
  const broken: string[] = [];
  for (const suite of suites) {
    console.log(`\n${suite}`);
    try {
      const { run } = (await import(`./bench/${suite}.ts`)) as { run: Suite };
      for await (const figure of run(options)) {
        console.log(describe(figure));
        if (figure.target) verdicts.push(figure.target.met);
      }
    } catch (error) {
      console.error(error);
      broken.push(suite);
    }
  }
  console.log(`\n${verdicts.filter(Boolean).length} of ${verdicts.length} targets met.`);
  if (broken.length > 0) console.log(`Did not finish: ${broken.join(', ')}.`);
  return broken.length === 0 && verdicts.every(Boolean);
}

let request;
try {
  request = readCommandLine();
} catch (error) {
  console.error(`${(error as Error).message}\n${USAGE}`);
  process.exit(2);
}
process.exitCode = (await report(request.suites, request.options)) ? 0 : 1;
