import fs from 'node:fs';
import path from 'node:path';
import { fail, ok, type Result } from '../../core/result';
import type { FaultCause } from '../../preload/payloads/notice';
import type {
  BackupProblem,
  BackupSummary,
  OfferedFile,
  RestoreProblem,
} from '../../preload/payloads/transfer';
import { readBackup, writeBackup, type Backup } from '../formats/backup';
import type { Sheet } from '../formats/format';
import type { DataFile } from '../storage/data-file';
import type { DataFolder } from '../storage/data-folder';
import { causeOf, checkWritable, keepBeside, writeDurably } from '../storage/disk';
import type { Files } from './files';

export interface Backups {
  /** Changes that could not be saved are in it too. `leftOut` names files that cannot be read. */
  write(target: string): Result<{ file: string; leftOut: string[] }, FaultCause>;
  preview(file: OfferedFile): Result<BackupSummary, BackupProblem>;
  /** First backs up the present data in the data folder, and gives that backup's name. */
  restore(file: OfferedFile): Result<string, RestoreProblem>;
}

export function createBackups(folder: DataFolder, files: Files): Backups {
  const covered = folder.files.filter((file) => file.name !== files.journal.name);

  function present(): Backup {
    const snapshots = covered.flatMap((file) => {
      const bytes = file.snapshot();
      return bytes === undefined ? [] : [[file.name, bytes] as const];
    });
    return { created: new Date().toISOString(), files: new Map(snapshots) };
  }

  function open({ content }: OfferedFile): Result<Backup, BackupProblem> {
    const backup = typeof content === 'string' ? fail(content) : readBackup(content);
    if (!backup.ok) return backup;
    for (const [name, bytes] of backup.value.files) {
      const file = covered.find((known) => known.name === name);
      const health = bytes && file?.format.read(bytes).health;
      if (!file || health === 'newer') return fail('newer');
      if (health === 'damaged') return fail('damaged');
    }
    return backup;
  }

  function put(backup: Backup): void {
    for (const file of covered) {
      const bytes = backup.files.get(file.name);
      if (bytes) writeDurably(file.path, bytes);
      else if (bytes === null) fs.rmSync(file.path, { force: true });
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

  function attempt<Value>(what: string, action: () => Value): Result<Value, FaultCause> {
    try {
      return ok(action());
    } catch (error) {
      folder.log(`Could not ${what} a backup`, error);
      return fail(causeOf(error));
    }
  }

  return {
    write: (target) =>
      attempt('write', () => {
        const backup = present();
        writeDurably(target, writeBackup(backup));
        const leftOut = covered.map(({ name }) => name).filter((name) => !backup.files.has(name));
        return { file: path.basename(target), leftOut };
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
        for (const file of covered) checkWritable(file.path);
        const before = present();
        const safety = path.join(folder.path, 'backup.json');
        const keptAs = keepBeside(safety, 'before-restore', writeBackup(before));
        replace(before, backup.value);
        return keptAs;
      });
    },
  };
}
