import { readFileSync, statSync } from 'node:fs';
import { faultsOf, type FieldFault } from '../core/harvest/content/format/faults';
import {
  keysInFile,
  readFieldFile,
  type MadeField,
} from '../core/harvest/content/format/field-file';
import { resultOf } from '../core/harvest/progress/results';
import { challengeOf } from '../core/harvest/replay/challenge';
import { MAX_PARTY_FILE_BYTES, readReplayFile, REPLAY_FORMAT } from '../core/harvest/replay/replay';

interface FieldReport {
  kind: 'field' | 'replay';
  records: object[];
  /** Line 0 means the whole file. */
  problems: { line: number; code: string; message: string }[];
}

function sentenceFor(fault: FieldFault): string {
  if (fault.kind === 'missing') return `The job needs a "${fault.mark}" on the map`;
  if (fault.kind === 'boss')
    return 'A boss needs a target of 9, and the Boar two bales and no pond';
  const at = `at column ${fault.tile[0]}, row ${fault.tile[1]}`;
  switch (fault.kind) {
    case 'start-blocked':
      return `The start is blocked ${at}`;
    case 'lone-burrow':
      return `The burrow ${at} must have exactly one twin`;
    case 'no-switch':
      return `The gate ${at} has no switch`;
    case 'unreachable':
      return `The "${fault.mark}" ${at} cannot be reached`;
    case 'enemy-blocked':
      return `The ${fault.enemy} meets an obstacle ${at}`;
    case 'enemy-at-start':
      return `The ${fault.enemy} is too near the start ${at}`;
  }
}

function refusal(kind: FieldReport['kind'], code: string, message: string): FieldReport {
  return { kind, records: [], problems: [{ line: 0, code, message }] };
}

function reportOnReplay(text: string): FieldReport {
  const played = readReplayFile(text);
  if (played.ok) return { kind: 'replay', records: [resultOf(played.value)], problems: [] };
  return refusal('replay', played.code, `The replay cannot be played (${played.code})`);
}

function reportOnField(field: MadeField): FieldReport {
  const { layout, ghost, ...names } = field;
  const problems = faultsOf(layout).map((fault) => ({
    line: 0,
    code: String(fault.kind),
    message: sentenceFor(fault),
  }));
  if (ghost && !challengeOf(field))
    problems.push({ line: 0, code: 'ghost', message: 'The ghost does not win' });
  return {
    kind: 'field',
    records: [{ ...names, job: 'gather', ...layout, hasGhost: Boolean(ghost) }],
    problems,
  };
}

/** What the app reads from a `.harvest` file, with the field itself if it is one. */
export function readHarvestPath(file: string): { report: FieldReport; field?: MadeField } {
  let text;
  try {
    const stats = statSync(file);
    if (!stats.isFile()) throw new Error('it is not a file');
    if (stats.size > MAX_PARTY_FILE_BYTES)
      return { report: refusal('field', 'too-large', 'The file is over 512 KB, and was not read') };
    text = readFileSync(file, 'utf8');
  } catch (error) {
    return {
      report: refusal(
        'field',
        'unreadable',
        `The file could not be opened (${(error as Error).message})`,
      ),
    };
  }
  if (keysInFile(text).format === REPLAY_FORMAT) return { report: reportOnReplay(text) };
  const read = readFieldFile(text);
  return read.ok
    ? { report: reportOnField(read.value), field: read.value }
    : { report: refusal('field', read.code, read.detail) };
}

export function inspectField(file: string): FieldReport {
  return readHarvestPath(file).report;
}
