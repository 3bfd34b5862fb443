import type { Notice } from '../../preload/payloads/notice';
import { DataFolder } from '../storage/data-folder';
import type { Log } from '../storage/log';
import type { OpenStore } from '../storage/store-writer';
import type { Backups } from './backup';
import { openFiles } from './files';
import type { Importer } from './import';
import { createPlayers, type PlayersService } from './players';
import { createProgress, type ProgressService } from './progress';
import { createRenaming, type Renaming } from './renaming';
import { createResults } from './results';
import { createSaves, type SavesService } from './saves';
import { createScores, type ScoresService } from './scores';
import { createSettings, type SettingsService } from './settings';
import { watchForStrangers } from './strangers';

/**
 * All the data of one folder. Every call is synchronous: when it returns, its change is on
 * disk, or else a notice says why not and the write will be tried again. With `writeBehind`,
 * that holds once `saved` has resolved.
 */
export interface Services {
  folder: string;
  players: PlayersService;
  settings: SettingsService;
  scores: ScoresService;
  saves: SavesService;
  progress: ProgressService;
  renaming: Renaming;
  /** These two are seldom used, so their code is loaded when it is asked for. */
  importer(): Promise<Importer>;
  backups(): Promise<Backups>;
  log: Log;
  /** Looks at the three text files, and gives all that the player should be told. */
  notices(): Notice[];
  /** Joins what went from a file with what it holds now. Tells whether that is on disk. */
  putBack(file: string): boolean;
  /** A notice that changes are not being saved cannot be dismissed. */
  dismiss(file: string, kind: Notice['kind']): void;
  onNotices(listener: (notices: Notice[]) => void): void;
  onDataChanged(listener: () => void): void;
  /** Another folder is now at the path: a swapped one, or one made after a deletion. */
  onNewFolder(listener: () => void): void;
  /** Starts reporting hand edits as they happen. */
  watch(): void;
  /** Resolves when every change so far is on disk, or has a notice that says why not. */
  saved(): Promise<void>;
  /** Tries every waiting write, and blocks meanwhile. Gives the files that are still not saved. */
  flush(): string[];
  /** Flushes, then stops watching and retrying. */
  close(): void;
}

export function createServices(
  path: string,
  openStore: OpenStore,
  { writeBehind = false } = {},
): Services {
  const folder = new DataFolder(path, { writeBehind });
  const files = openFiles(folder, openStore);
  const { journal, players, saves, scores, settings } = files;
  const isStranger = watchForStrangers(folder, files);
  const progress = createProgress(folder, isStranger);
  const people = createPlayers(players, settings);
  const table = createScores(scores);
  const results = createResults(journal, players, saves);
  const renaming = createRenaming(folder, files, progress);

  // A write in the background may end before the games have opened their stores.
  let storesOpen = !writeBehind;
  folder.on('flushed', results.settle).on('flushed', () => storesOpen && renaming.settle());
  results.settle();

  return {
    folder: folder.path,
    players: people,
    settings: createSettings(settings, () => people.active()?.name),
    scores: table,
    saves: createSaves(saves, journal, results, isStranger),
    progress,
    renaming,
    importer: async () => (await import('./import')).createImporter(folder, files, table),
    backups: async () => (await import('./backup')).createBackups(folder, files),
    log: folder.log,
    notices() {
      for (const file of [players, saves, scores]) file.read();
      folder.lookForLosses();
      return folder.notices;
    },
    putBack: (file) => folder.putBack(file),
    dismiss: (file, kind) => folder.dismiss(file, kind),
    onNewFolder: (listener) => void folder.on('arrived', listener),
    saved: () => folder.saved(),
    onNotices: (listener) => void folder.on('notices', listener),
    onDataChanged: (listener) => void folder.on('dataChanged', listener),
    watch() {
      folder.watch();
      // Only now has every game opened its store.
      storesOpen = true;
      renaming.settle();
    },
    flush: () => folder.flush(),
    close() {
      folder.flush();
      folder.close();
    },
  };
}
