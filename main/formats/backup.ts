import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { fail, ok, type Result } from '../../core/result';

export interface Backup {
  created: string;
  /** `null` for a file that did not exist. */
  files: Map<string, Buffer | null>;
}

const MARK = 'harvest-arcade-backup';
const VERSION = 1;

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

export function readBackup(
  bytes: Uint8Array,
): Result<Backup, 'not-a-backup' | 'damaged' | 'newer'> {
  const text = new TextDecoder().decode(bytes);
  try {
    const json: unknown = JSON.parse(text);
    if (v.parse(envelope, json).version > VERSION) return fail('newer');
    const { created, files, sha256 } = v.parse(schema, json);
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
