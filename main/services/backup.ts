import path from 'node:path';
import { fail, ok, type Result } from '../../core/result';
import type { FaultCause } from '../../preload/payloads/notice';
import type {
  BackupProblem,
  BackupSummary,
  OfferedFile,
  RestoreProblem,
} from '../../preload/payloads/transfer';
import { backupFits, readBackup, writeBackup, type Backup } from '../formats/backup';
import type { Sheet } from '../formats/format';
import type { DataFile } from '../storage/data-file';
import type { DataFolder } from '../storage/data-folder';
import { causeOf, checkWritable, keepBeside, writeDurably } from '../storage/disk';
import type { Files } from './files';

export interface Backups {
  /** Changes that could not be saved are in it too. `leftOut` names files that cannot be read. */
  write(target: string): Result<{ file: string; leftOut: string[] }, FaultCause | 'too-large'>;
  preview(file: OfferedFile): Result<BackupSummary, BackupProblem>;
  /** First backs up the present data in the data folder, and gives that backup's name. */
  restore(file: OfferedFile): Result<string, RestoreProblem>;
}

const FIRST_RELEASE_FILES = /^(players|saves|scores|settings|progress-(harvest|rps|tictactoe))\./;

export function createBackups(folder: DataFolder, files: Files): Backups {
  const isCovered = ({ name }: DataFile<unknown>): boolean => name !== files.journal.name;
  const covered = (): DataFile<unknown>[] => folder.all().filter(isCovered);

  /** Gives nothing for a backup that would be too large to restore. */
  function present(): { backup: Backup; bytes: Buffer } | undefined {
    const snapshots = covered().flatMap((file) => {
      const bytes = file.snapshot();
      return bytes === undefined ? [] : [[file.name, bytes] as const];
    });
    const backup = { created: new Date().toISOString(), files: new Map(snapshots) };
    const bytes = writeBackup(backup);
    return backupFits(backup, bytes) ? { backup, bytes } : undefined;
  }

  function open({ content }: OfferedFile): Result<Backup, BackupProblem> {
    const backup = typeof content === 'string' ? fail(content) : readBackup(content);
    if (!backup.ok) return backup;
    for (const [name, bytes] of backup.value.files) {
      const file = folder.find(name);
      if (!file || !isCovered(file)) return fail('newer');
      if (bytes && bytes.length > file.format.maxBytes) return fail('too-large');
      const health = bytes && file.format.read(bytes).health;
      if (health === 'newer' || health === 'damaged' || health === 'too-large') return fail(health);
    }
    return backup;
  }

  /**
   * A backup that holds a store holds all of it, so other players' own files go. One from the first
   * release is of a time when the later stores were empty.
   */
  function put({ files: contents }: Backup): void {
    const stores = folder.families.filter(({ parent }) => contents.has(parent));
    const isFirstRelease = [...contents.keys()].every((name) => FIRST_RELEASE_FILES.test(name));
    for (const file of covered()) {
      const isLater = isFirstRelease && !FIRST_RELEASE_FILES.test(file.name);
      const bytes = isLater ? null : contents.get(file.name);
      if (bytes !== undefined || stores.some((store) => store.open(file.name))) {
        file.overwrite(bytes ?? null);
      }
    }
  }

  /** All the files or, as far as the disk allows, none. */
  function replace(before: Backup, after: Backup): void {
    try {
      put(after);
    } catch (error) {
      put(before);
      throw error;
    } finally {
      folder.flush();
    }
  }

  function attempt<Value, Code extends string>(
    what: string,
    action: () => Result<Value, Code>,
  ): Result<Value, Code | FaultCause> {
    try {
      return action();
    } catch (error) {
      folder.log(`Could not ${what} a backup`, error);
      return fail(causeOf(error));
    }
  }

  return {
    write: (target) =>
      attempt('write', () => {
        const now = present();
        if (!now) return fail('too-large');
        writeDurably(target, now.bytes);
        const leftOut = covered().flatMap(({ name }) => (now.backup.files.has(name) ? [] : name));
        return ok({ file: path.basename(target), leftOut });
      }),

    preview(offered) {
      const backup = open(offered);
      if (!backup.ok) return backup;
      const itemsOf = <Item>({ name, format }: DataFile<Sheet<Item>>): Item[] => [
        ...format.read(backup.value.files.get(name) ?? Buffer.of()).state.items.values(),
      ];
      return ok({
        created: backup.value.created,
        players: itemsOf(files.players).filter(({ record }) => record).length,
        scores: itemsOf(files.scores).length,
        saves: itemsOf(files.saves).filter(({ record }) => record).length,
      });
    },

    restore(offered) {
      const backup = open(offered);
      if (!backup.ok) return backup;
      if (!folder.inOrder()) return fail('blocked');
      return attempt('restore', () => {
        for (const file of covered()) checkWritable(file.path);
        const before = present();
        if (!before) return fail('too-large');
        const safety = path.join(folder.path, 'backup.json');
        const keptAs = keepBeside(safety, 'before-restore', before.bytes);
        replace(before.backup, backup.value);
        return ok(keptAs);
      });
    },
  };
}
