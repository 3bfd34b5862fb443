import { seedFromText } from '../random';
import { fail, ok, type Result } from '../result';
import type { Command } from './command';
import { LAST_PURCHASE, MAX_CLOCK } from './endless';
import { fieldOf, MAX_CODE_LENGTH } from './field';
import { isKnownRules, rulesOfCode } from './rules';
import { endRun, startRun, step, type Run } from './run';

const FILE_FORMAT = 'harvest-replay';

/** No run can outlast this, and no tick takes more than one letter to write. */
export const MAX_TICKS = LAST_PURCHASE + MAX_CLOCK;
export const MAX_FILE_BYTES = 64 * 1024;

export interface Replay {
  /** The version of the rules that recorded it, and that play it. */
  rules: number;
  /** The field's code, which is its seed. */
  code: string;
  /** Played at the slower speed. The simulation is the same. */
  assisted: boolean;
  inputs: string;
}

export type ReplayProblem = 'not-a-replay' | 'damaged' | 'too-large' | 'other-rules';

/** One letter for each command, from `STILL`. */
const LETTERS = '_abcdefghijklmnopqrstuvwxyzABCDEF';

/** Follows the last command of a run that its player ended. */
const END_MARK = '.';

/** Each command is a letter, followed by the number of ticks if it was held for several. */
function encode(commands: readonly Command[]): string {
  return commands
    .map((command) => LETTERS[command])
    .join('')
    .replace(/(.)\1+/g, (held, letter: string) => `${letter}${held.length}`);
}

export function replayOf(code: string, commands: readonly Command[], assisted: boolean): Replay {
  return { rules: rulesOfCode(code), code, assisted, inputs: encode(commands) };
}

function decode(inputs: string): Result<Command[], ReplayProblem> {
  const commands: Command[] = [];
  for (const [, letter, digits] of inputs.matchAll(/([^])([1-9]\d*)?/g)) {
    const command = LETTERS.indexOf(letter!);
    const ticks = Number(digits ?? 1);
    if (command < 0) return fail('damaged');
    if (commands.length + ticks > MAX_TICKS) return fail('too-large');
    for (let tick = 0; tick < ticks; tick++) commands.push(command);
  }
  return ok(commands);
}

/** A replay that has been played through: `run` is how it really ends. */
export interface Recording {
  replay: Replay;
  commands: Command[];
  run: Run;
}

/** Writes down a run that has ended. */
export function recordingOf(run: Run, commands: Command[], assisted: boolean): Recording {
  const replay = replayOf(run.field.code, commands, assisted);
  if (run.outcome === 'ended') replay.inputs += END_MARK;
  return { replay, commands, run };
}

/** Accepts a replay only if its run ends exactly on its last input. */
export function verify(replay: Replay): Result<Recording, ReplayProblem> {
  if (!isKnownRules(replay.rules)) return fail('other-rules');
  const isEnded = replay.inputs.endsWith(END_MARK);
  const commands = decode(isEnded ? replay.inputs.slice(0, -1) : replay.inputs);
  if (!commands.ok) return commands;
  const run = startRun(fieldOf(replay.code, replay.rules));
  for (const command of commands.value) step(run, command);
  if (isEnded) endRun(run);
  const endsAsWritten = isEnded ? run.outcome === 'ended' : run.outcome !== null;
  if (!endsAsWritten || run.tick !== commands.value.length) return fail('damaged');
  return ok({ replay, commands: commands.value, run });
}

/** Catches accidents that would still play to an end. It is no signature, and needs to be none. */
function checksum({ code, assisted, inputs }: Replay): number {
  return seedFromText(`${code} ${assisted} ${inputs}`);
}

export function writeReplayFile(replay: Replay): string {
  const file = { format: FILE_FORMAT, ...replay, check: checksum(replay) };
  return `${JSON.stringify(file, null, 2)}\n`;
}

function parseObject(text: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(text.trim()) };
  } catch {
    return {};
  }
}

export function readReplayFile(text: string): Result<Replay, ReplayProblem> {
  if (text.length > MAX_FILE_BYTES) return fail('too-large');
  const { format, rules, code, assisted, inputs, check } = parseObject(text);
  if (format !== FILE_FORMAT) return fail(text.includes(FILE_FORMAT) ? 'damaged' : 'not-a-replay');
  if (typeof rules !== 'number') return fail('damaged');
  if (!isKnownRules(rules)) return fail('other-rules');
  if (typeof code !== 'string' || code.length > MAX_CODE_LENGTH) return fail('damaged');
  if (typeof assisted !== 'boolean' || typeof inputs !== 'string') return fail('damaged');
  const replay = { rules, code, assisted, inputs };
  const verified = verify(replay);
  if (!verified.ok) return verified;
  return check === checksum(replay) ? ok(replay) : fail('damaged');
}
