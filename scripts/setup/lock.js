import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CACHE, say } from './commands.js';

const POLL_MS = 100;
const POLLS_BEFORE_SAYING_SO = 30;

/**
 * Keeps two commands that start together, such as two bots, from installing over each other.
 * @template T
 * @param {() => Promise<T>} step
 * @param {string} lock a file that holds the id of the process whose turn it is
 * @returns {Promise<T>}
 */
export async function oneAtATime(step, lock = join(CACHE, 'setup.lock')) {
  mkdirSync(dirname(lock), { recursive: true });
  for (let polls = 1; !take(lock); polls++) {
    if (polls === POLLS_BEFORE_SAYING_SO) say(`Waiting for the command that holds ${lock}…`);
    if (isAbandoned(lock)) rmSync(lock, { force: true });
    else await sleep(POLL_MS);
  }
  try {
    return await step();
  } finally {
    rmSync(lock, { force: true });
  }
}

/** @param {string} lock */
function take(lock) {
  try {
    writeFileSync(lock, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw error;
  }
}

/** @param {string} lock */
function isAbandoned(lock) {
  try {
    // Signal 0 only asks whether the process exists.
    process.kill(Number(readFileSync(lock, 'utf8')), 0);
    return false;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}

/** @param {unknown} error */
const codeOf = (error) => /** @type {NodeJS.ErrnoException} */ (error).code;
