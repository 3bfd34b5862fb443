import fs from 'node:fs';
import path from 'node:path';
import { writeFiles } from '../../drive/family';

export const ms = (value: number): string => `${value.toFixed(1)} ms`;

export async function time(action: () => unknown): Promise<number> {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

export const playersIni = (players: number): string =>
  Array.from(
    { length: players },
    (_, n) => `[${n % 2 ? 'Игрок' : 'Player'} ${n}]\nfirst_time = False\nstats = ${n},1,2\n`,
  ).join('\n');

/** A new folder in `scratch` that holds these files. */
export function folderWith(scratch: string, files: Record<string, string | Buffer>): string {
  const folder = fs.mkdtempSync(path.join(scratch, 'data-'));
  writeFiles(folder, files);
  return folder;
}

/** Gives a function that stops watching, and tells the event loop's longest silence. */
export function watchStalls(): () => number {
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
