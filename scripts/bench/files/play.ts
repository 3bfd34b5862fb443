import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createServices } from '../../../main/services';
import { createTictactoe } from '../../../main/services/tictactoe';
import { meterFlushes } from '../../durability/flushes';
import { openPlainStore } from '../../durability/plain-store';
import type { Figure } from '../figure';

const SLOW_FLUSH_MS = 100;
const GAMES = 5;
const PAIR = { x: 'Ann', o: 'Пётр' };
const BOARDS = ['X--------', 'X--O-----', 'XX-O-----', 'XX-OO----'];
const WON = { ...PAIR, turns: 'XXXOO----', moves: [0, 3, 1, 4, 2] };

/** Gives a function that stops watching, and tells the event loop's longest silence. */
function watchStalls(): () => number {
  let [last, longest] = [performance.now(), 0];
  const timer = setInterval(() => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  }, 1);
  return () => {
    clearInterval(timer);
    return longest;
  };
}

const atMost = (name: string, counts: number[], most: number): Figure => ({
  name,
  measured: String(Math.max(...counts)),
  target: { text: `≤ ${most}`, met: counts.every((count) => count <= most) },
});

/** Games between two people on a slow disk, written as the app writes them. */
export async function* slowDisk(scratch: string): AsyncIterable<Figure> {
  const folder = fs.mkdtempSync(path.join(scratch, 'play-'));
  const services = createServices(folder, openPlainStore, { writeBehind: true });
  const game = createTictactoe(services);
  for (const name of Object.values(PAIR)) services.players.register(name);
  services.watch();
  await services.saved();

  const meter = meterFlushes(SLOW_FLUSH_MS);
  async function flushesOf(call: () => void): Promise<number> {
    const before = meter.blocking + meter.background;
    call();
    await services.saved();
    // The journal is tidied after the answer, and that counts too.
    await services.saved();
    await sleep(1);
    return meter.blocking + meter.background - before;
  }
  const moves: number[] = [];
  const endings: number[] = [];
  const stop = watchStalls();
  for (let number = 0; number < GAMES; number++) {
    for (const turns of BOARDS) {
      moves.push(await flushesOf(() => services.saves.save({ ...PAIR, turns })));
    }
    endings.push(await flushesOf(() => game.finish(String(number), WON)));
  }
  const stall = stop();
  meter.stop();
  services.close();

  yield {
    name: `Longest stall in play, with ${SLOW_FLUSH_MS} ms added to every flush`,
    measured: `${stall.toFixed(1)} ms; ${meter.blocking} blocking flushes`,
    target: { text: '< 20 ms', met: stall < 20 },
  };
  yield atMost('Flushes for a move', moves, 2);
  yield atMost('Flushes for a finished game', endings, 8);
}
