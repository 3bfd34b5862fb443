import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { createServices, type Services } from '../../main/services';
import { median, type Figure, type Suite } from './figure';
import { killWriters } from '../durability/kills';
import { openPlainStore } from '../durability/plain-store';
import { endingARun } from './files/class';
import { slowDisk } from './files/play';
import { refusals } from './files/refusals';

const KILLS = 1000;
const CROWDS = [200, 2000, 20_000];
const RUNS = 9;
/** Ten times the players may take this many times as long: ten, and room for noise and caches. */
const LINEAR_STEP = 15;

const count = (value: number): string => value.toLocaleString('en');
const ms = (value: number): string => `${value.toFixed(1)} ms`;

function time(action: () => void): number {
  const start = performance.now();
  action();
  return performance.now() - start;
}

/** The median time from a folder that has not been opened to the end of `action`. */
function timeFromCold(folder: string, action: (services: Services) => void): number {
  return median(
    Array.from({ length: RUNS }, () => time(() => action(createServices(folder, openPlainStore)))),
  );
}

function folderWithPlayers(scratch: string, players: number): string {
  const folder = fs.mkdtempSync(path.join(scratch, 'players-'));
  const sections = Array.from(
    { length: players },
    (_, n) => `[${n % 2 ? 'Игрок' : 'Player'} ${n}]\nfirst_time = False\nstats = ${n},1,2\n`,
  );
  fs.writeFileSync(path.join(folder, 'players.ini'), sections.join('\n'));
  return folder;
}

function growth(name: string, times: number[]): Figure {
  const steps = times.slice(1).map((value, index) => value / (times[index] ?? NaN));
  return {
    name: `${name} ${CROWDS.map(count).join(' / ')} players`,
    measured: `${times.map(ms).join(' / ')} (${steps.map((s) => `${s.toFixed(1)}×`).join(', ')})`,
    target: {
      text: `linear: ≤ ${LINEAR_STEP}× for 10× the players`,
      met: steps.every((step) => step <= LINEAR_STEP),
    },
  };
}

function* scaling(scratch: string): Iterable<Figure> {
  const folders = CROWDS.map((players) => folderWithPlayers(scratch, players));
  const loads = folders.map((folder, index) =>
    timeFromCold(folder, ({ players }) => {
      if (players.list().length !== CROWDS[index]) throw new Error('Players were lost.');
    }),
  );
  const load = loads[CROWDS.indexOf(2000)] ?? NaN;
  yield {
    name: 'Load 2,000 players',
    measured: ms(load),
    target: { text: '< 100 ms', met: load < 100 },
  };
  yield growth('Load', loads);

  const finishes = folders.map((folder) => {
    const { saves } = createServices(folder, openPlainStore);
    const result = { x: 'Player 0', o: 'bot-easy', outcome: 'X' } as const;
    return median(
      Array.from({ length: RUNS }, (_, n) => time(() => saves.finish({ ...result, id: `${n}` }))),
    );
  });
  yield growth('Finish a game among', finishes);
}

function hugeFile(scratch: string): Figure {
  const folder = fs.mkdtempSync(path.join(scratch, 'huge-'));
  fs.writeFileSync(path.join(folder, 'players.ini'), Buffer.alloc(50 * 1024 * 1024, '[Ann]\n'));
  const taken = timeFromCold(folder, (services) => {
    if (services.notices()[0]?.kind !== 'too-large') throw new Error('The file was not refused.');
  });
  return {
    name: 'Refuse a 50 MB file',
    measured: ms(taken),
    target: { text: '≤ 50 ms', met: taken <= 50 },
  };
}

export const run: Suite = async function* () {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'harvest-arcade-bench-'));
  try {
    yield* slowDisk(scratch);
    yield* refusals(scratch);
    yield await endingARun(scratch);
    yield* scaling(scratch);
    yield hugeFile(scratch);
    const { kills, acknowledged, midChange, fault } = await killWriters(scratch, KILLS, 1);
    yield {
      name: `${count(kills)} SIGKILLs of a writing process`,
      measured:
        fault ??
        `0 faults in ${count(acknowledged)} acknowledged writes; ${midChange} kills fell inside a change to several files`,
      target: { text: 'nothing lost, unreadable or counted twice', met: fault === undefined },
    };
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
};
