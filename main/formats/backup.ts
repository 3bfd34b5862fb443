import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { MAX_JSON_BYTES } from '../../core/file-limits';
import { fail, ok, type Result } from '../../core/result';
import { withinJsonLimits } from './json-limits';

export interface Backup {
  created: string;
  /** `null` for a file that did not exist. */
  files: Map<string, Buffer | null>;
}

const MARK = 'harvest-arcade-backup';
const VERSION = 1;
const MAX_FILES = 5000;

const envelope = v.object({ format: v.literal(MARK), version: v.number() });
const schema = v.object({
  created: v.pipe(v.string(), v.isoTimestamp()),
  files: v.array(
    v.object({
      name: v.string(),
      encoding: v.picklist(['utf8', 'base64']),
      content: v.nullable(v.string()),
    }),
  ),
  sha256: v.string(),
});

const digest = (files: unknown): string =>
  createHash('sha256').update(JSON.stringify(files)).digest('hex');

export function writeBackup(backup: Backup): Buffer {
  const files = [...backup.files].map(([name, bytes]) => {
    const encoding = bytes && !isUtf8(bytes) ? 'base64' : 'utf8';
    return { name, encoding, content: bytes?.toString(encoding) ?? null };
  });
  const { created } = backup;
  const whole = { format: MARK, version: VERSION, created, files, sha256: digest(files) };
  return Buffer.from(`${JSON.stringify(whole, null, 2)}\n`);
}

/** Whether a backup, written as `bytes`, is within the limits that it is read with. */
export const backupFits = ({ files }: Backup, bytes: Buffer): boolean =>
  files.size <= MAX_FILES && bytes.length <= MAX_JSON_BYTES;

export function readBackup(
  bytes: Uint8Array,
): Result<Backup, 'not-a-backup' | 'damaged' | 'newer' | 'too-large'> {
  if (bytes.length > MAX_JSON_BYTES || !withinJsonLimits(bytes)) return fail('too-large');
  const text = new TextDecoder().decode(bytes);
  try {
    const json: unknown = JSON.parse(text);
    if (v.parse(envelope, json).version > VERSION) return fail('newer');
    const { created, files, sha256 } = v.parse(schema, json, { abortEarly: true });
    if (files.length > MAX_FILES) return fail('too-large');
    if (sha256 !== digest(files)) return fail('damaged');
    const entries = files.map(
      ({ name, encoding, content }) =>
        [name, content === null ? null : Buffer.from(content, encoding)] as const,
    );
    return ok({ created, files: new Map(entries) });
  } catch {
    return fail(text.includes(MARK) ? 'damaged' : 'not-a-backup');
  }
}
