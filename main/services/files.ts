import { playersFormat } from '../formats/players';
import { savesFormat } from '../formats/saves';
import { scoresFormat } from '../formats/scores';
import type { DataFolder } from '../storage/data-folder';
import { openJournal, type Journal } from './journal';
import type { PlayersFile } from './players';
import type { SavesFile } from './saves';
import type { ScoresFile } from './scores';
import { openSettingsFile, type SettingsFile } from './settings';

/** Every file but the games' progress stores. */
export interface Files {
  journal: Journal;
  players: PlayersFile;
  saves: SavesFile;
  scores: ScoresFile;
  settings: SettingsFile;
}

export function openFiles(folder: DataFolder): Files {
  // Waiting writes are tried in this order, and the journal must go first.
  return {
    journal: openJournal(folder),
    players: folder.text('players.ini', playersFormat),
    saves: folder.text('saves.ini', savesFormat),
    scores: folder.text('scores.txt', scoresFormat),
    settings: openSettingsFile(folder),
  };
}
