import { playersFormat } from '../formats/players';
import { savesFormatAmong } from '../formats/saves';
import { scoresFormat } from '../formats/scores';
import type { DataFolder } from '../storage/data-folder';
import type { OpenStore } from '../storage/store-writer';
import { openJournal, type Journal } from './journal';
import { playerParts, saveParts, scoreParts } from './parts';
import type { PlayersFile } from './players';
import type { SavesFile } from './saves';
import type { ScoresFile } from './scores';
import { openSettingsFile, type SettingsFile } from './settings';

/** Every file but the progress stores. */
export interface Files {
  journal: Journal;
  players: PlayersFile;
  saves: SavesFile;
  scores: ScoresFile;
  settings: SettingsFile;
}

export function openFiles(folder: DataFolder, openStore?: OpenStore): Files {
  const journal = openJournal(folder);
  // A finished game reaches these two only once the journal has it.
  const after = [journal];
  const players = folder.open('players.ini', playersFormat, { parts: playerParts, after });
  const isPlayer = (name: string): boolean =>
    (players.opened ? players.held : players.read()).items.has(name);
  return {
    journal,
    players,
    saves: folder.open('saves.ini', savesFormatAmong(isPlayer), { parts: saveParts, after }),
    scores: folder.open('scores.txt', scoresFormat, { parts: scoreParts }),
    settings: openSettingsFile(folder, openStore),
  };
}
