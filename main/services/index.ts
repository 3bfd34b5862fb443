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

/**
 * All the data of one folder. Every call is synchronous: when it returns, its change is on
 * disk, or else a notice says why not and the write will be tried again.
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
  onNotices(listener: (notices: Notice[]) => void): void;
  onDataChanged(listener: () => void): void;
  /** Starts reporting hand edits as they happen. */
  watch(): void;
  /** Tries every waiting write now. Gives the names of the files that are still not saved. */
  flush(): string[];
  /** Flushes, then stops watching and retrying. */
  close(): void;
}

export function createServices(path: string, openStore: OpenStore): Services {
  const folder = new DataFolder(path, openStore);
  const files = openFiles(folder);
  const { journal, players, saves, scores, settings } = files;
  const progress = createProgress(folder);
  const results = createResults(journal, players, saves);
  const renaming = createRenaming(folder, files, progress);

  folder.on('flushed', results.settle).on('flushed', renaming.settle);
  results.settle();

  return {
    folder: folder.path,
    players: createPlayers(players, settings),
    settings: createSettings(settings),
    scores: createScores(scores),
    saves: createSaves(saves, journal, results),
    progress,
    renaming,
    importer: async () => (await import('./import')).createImporter(folder, files),
    backups: async () => (await import('./backup')).createBackups(folder, files),
    log: folder.log,
    notices() {
      for (const file of [players, saves, scores]) file.read();
      return folder.notices;
    },
    onNotices: (listener) => void folder.on('notices', listener),
    onDataChanged: (listener) => void folder.on('dataChanged', listener),
    watch() {
      folder.watch();
      // Only now has every game opened its store.
      renaming.settle();
    },
    flush: () => folder.flush(),
    close() {
      folder.flush();
      folder.close();
    },
  };
}
