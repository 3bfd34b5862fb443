import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { roundEnded, seatsOf, wonBoard } from '../drive/rounds';
import { killWriters } from '../durability/kills';
import { storeIn } from '../durability/plain-store';
import { median, type Figure, type Suite } from './figure';
import { amongFullPlayers } from './files/class';
import { refusals } from './files/refusals';
import { folderWith, ms, playersIni, time } from './files/timing';

const KILLS = 1000;
const CROWDS = [200, 2000, 20_000];
const RUNS = 9;
/** Ten times the players may take this many times as long: ten, and room for noise and caches. */
const LINEAR_STEP = 15;

const count = (value: number): string => value.toLocaleString('en');

async function medianOf(action: (run: number) => Promise<unknown>): Promise<number> {
  const times = [];
  for (let run = 0; run < RUNS; run++) times.push(await time(() => action(run)));
  return median(times);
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

async function* scaling(scratch: string): AsyncIterable<Figure> {
  const [loads, finishes] = [[] as number[], [] as number[]];
  for (const players of CROWDS) {
    const folder = folderWith(scratch, { 'players.ini': playersIni(players) });
    const store = storeIn(folder);
    const game = wonBoard('Player 0', 'bot-easy');
    finishes.push(
      await medianOf((run) => store.send(roundEnded(`${run}`, seatsOf('Player 0'), game))),
    );
    await store.close();
    loads.push(await medianOf(() => storeIn(folder).read(() => undefined)));
  }
  const load = loads[CROWDS.indexOf(2000)] ?? NaN;
  yield {
    name: 'Load 2,000 players',
    measured: ms(load),
    target: { text: '< 100 ms', met: load < 100 },
  };
  yield growth('Load', loads);
  yield growth('Finish a game among', finishes);
}

export const run: Suite = async function* () {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'harvest-arcade-bench-'));
  try {
    yield* amongFullPlayers(scratch);
    yield* scaling(scratch);
    yield* refusals(scratch);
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
