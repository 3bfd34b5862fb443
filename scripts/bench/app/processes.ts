// Linux only: everything here is read from /proc.
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

const TICKS_PER_SECOND = 100;

/** A process may end at any moment, and then has nothing to count. */
function read(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

function statusOf(pid: number): { parent: number; ticks: number } {
  const stat = read(pid, 'stat');
  const fields = stat
    .slice(stat.lastIndexOf(')') + 2)
    .split(' ')
    .map(Number);
  return { parent: fields[1] ?? 0, ticks: (fields[11] ?? 0) + (fields[12] ?? 0) };
}

function sumOverTree(root: number, measure: (pid: number) => number): number {
  const all = readdirSync('/proc').map(Number).filter(Number.isInteger);
  const parents = new Map(all.map((pid) => [pid, statusOf(pid).parent]));
  const sum = (pid: number): number =>
    all
      .filter((child) => parents.get(child) === pid)
      .reduce((total, child) => total + sum(child), measure(pid));
  return sum(root);
}

/** Proportional set size, in which memory shared between processes counts once. */
export function memoryMegabytes(root: number): number {
  const kilobytes = (pid: number): number =>
    Number(/^Pss:\s+(\d+)/m.exec(read(pid, 'smaps_rollup'))?.[1] ?? 0);
  return sumOverTree(root, kilobytes) / 1024;
}

export function cpuSeconds(root: number): number {
  return sumOverTree(root, (pid) => statusOf(pid).ticks) / TICKS_PER_SECOND;
}

/** The share of one core that a process and its descendants use over the next while. */
export async function cpuShare(root: number, seconds: number): Promise<number> {
  const before = cpuSeconds(root);
  await sleep(seconds * 1000);
  return (cpuSeconds(root) - before) / seconds;
}
