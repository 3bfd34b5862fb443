import { spawn, spawnSync } from 'node:child_process';
import { accessSync, constants, readFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** With no separator at its end: on Windows that would escape a closing quote. */
export const ROOT = resolve(fileURLToPath(new URL('../..', import.meta.url)));

export const CACHE = join(ROOT, '.cache');

/** Where the user typed the command: npm moves to the project's folder before it runs a script. */
export const USER_FOLDER = process.env.INIT_CWD ?? process.cwd();

export const IS_ROOT_USER = process.getuid?.() === 0;

/** A failure that the user can mend. Its message says how, and is shown without a stack. */
export class SetupError extends Error {}

/** A command that has already printed why it failed. */
export class CommandFailed extends Error {
  /** @param {string} command @param {number} status */
  constructor(command, status) {
    super(`${command} ended with status ${status}.`);
    this.status = status;
  }
}

/**
 * Set-up talks on standard error, because standard output belongs to `inspect` and `bot`.
 * @param {string} message
 */
export function say(message) {
  console.error(message);
}

/** @type {import('node:child_process').StdioOptions} */
export const OUTPUT_TO_STDERR = ['ignore', 2, 2];

/**
 * Runs a command to its end, and passes on a request to stop.
 * @param {string} command
 * @param {readonly string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<void>}
 */
export function run(command, args, options) {
  const child = spawn(command, args, { cwd: ROOT, stdio: 'inherit', ...options });
  const signals = /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']);
  const forward = () => child.kill('SIGTERM');
  for (const signal of signals) process.on(signal, forward);
  return new Promise((resolve, reject) => {
    child.on('error', (error) => reject(new SetupError(`Cannot run ${command}: ${error.message}`)));
    child.on('close', (status) => {
      for (const signal of signals) process.off(signal, forward);
      if (status === 0) resolve();
      else reject(new CommandFailed(command, status ?? 1));
    });
  });
}

/**
 * Runs an installed package's program through Node, which needs no shell on any system.
 * @param {string} name
 * @param {readonly string[]} args
 */
export function runPackage(name, args) {
  const folder = join(ROOT, 'node_modules', name);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const program = typeof bin === 'string' ? bin : Object.values(bin)[0];
  return run(process.execPath, [join(folder, program), ...args]);
}

/**
 * What a command prints; empty if it cannot be run.
 * @param {string} command
 * @param {readonly string[]} args
 */
export function outputOf(command, args) {
  const env = { ...process.env, LC_ALL: 'C' };
  return spawnSync(command, args, { encoding: 'utf8', env }).stdout ?? '';
}

/** @param {string} program */
export function findOnPath(program) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, program)).find(isExecutable);
}

/** @param {string} file */
function isExecutable(file) {
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
