import { readFieldFile, keysInFile, type MadeField } from '../content/format/field-file';
import type { FieldProblem } from '../content/format/refusal';
import { fail, ok, type Result } from '../../result';
import {
  MAX_PARTY_FILE_BYTES,
  readReplayFile,
  REPLAY_FORMAT,
  type Recording,
  type ReplayProblem,
} from './replay';

export type HarvestFile =
  { kind: 'field'; field: MadeField } | { kind: 'replay'; recording: Recording };
export type HarvestFileProblem = Exclude<FieldProblem, 'not-a-field'> | ReplayProblem;

/** A `.harvest` file is a replay or a field. Reading a replay plays it through. */
export function readHarvestFile(text: string): Result<HarvestFile, HarvestFileProblem> {
  if (text.length > MAX_PARTY_FILE_BYTES) return fail('too-large');
  if (keysInFile(text).format !== REPLAY_FORMAT) {
    const field = readFieldFile(text);
    if (field.ok) return ok({ kind: 'field', field: field.value });
    if (field.code !== 'not-a-field') return fail(field.code);
  }
  const played = readReplayFile(text);
  return played.ok ? ok({ kind: 'replay', recording: played.value }) : played;
}
