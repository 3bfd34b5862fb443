import type { NameProblem } from '../../core/names';
import type { Result } from '../../core/result';
import type { Avatar } from '../../core/settings';
import { call } from '../call';
import type { FaultCause, Notice } from './notice';
import type {
  BackupProblem,
  BackupSummary,
  ImportPreview,
  OfferedFile,
  RestoreProblem,
} from './transfer';

/** What players.ini holds about a person. The statistics are tic-tac-toe's. */
export interface PlayerRecord {
  name: string;
  firstTime: boolean;
  wins: number;
  ties: number;
  fails: number;
}

export interface Player extends PlayerRecord {
  avatar: Avatar;
}

export interface ScoreRow {
  name: string;
  mode: 'Normal' | 'Hard';
  score: number;
}

/** `unreadable`: players.ini has a section of that name, which must be mended first. */
export type RegisterProblem = NameProblem | 'unreadable';

/** `blocked`: one of the files cannot be changed now, and a notice says why. */
export type RemoveProblem = 'unknown' | 'blocked';
export type RenameProblem = NameProblem | RemoveProblem | 'taken';

export const filesCalls = {
  /** People only, in the order of players.ini. */
  listPlayers: call<undefined, Player[]>(),
  activePlayer: call<undefined, Player | null>(),
  /** Gives the player of exactly that name, registered if new. It does not make them active. */
  registerPlayer: call<string, Result<Player, RegisterProblem>>(),
  choosePlayer: call<string, Result<Player, 'unknown'>>(),
  setAvatar: call<{ name: string; avatar: Avatar }, Result<Player, 'unknown'>>(),
  listNotices: call<undefined, Notice[]>(),

  renamePlayer: call<{ from: string; to: string }, Result<string, RenameProblem>>(),
  deletePlayer: call<string, Result<undefined, RemoveProblem>>(),
  dataFolder: call<undefined, string>(),
  /** Tells whether the system could show the folder. */
  openDataFolder: call<undefined, boolean>(),
  /** Shows a file dialog. The list is empty if it was cancelled. */
  chooseFiles: call<'import' | 'restore', OfferedFile[]>(),
  previewImport: call<OfferedFile[], ImportPreview[]>(),
  /** Tells whether all that was imported is on disk. */
  importFiles: call<{ files: OfferedFile[]; replace: boolean }, boolean>(),
  /** Shows a file dialog. `leftOut` names the files that could not be read. */
  exportBackup: call<
    undefined,
    Result<{ file: string; leftOut: string[] }, FaultCause | 'cancelled'>
  >(),
  previewBackup: call<OfferedFile, Result<BackupSummary, BackupProblem>>(),
  /** Gives the name of the backup that it first made of the present data. */
  restoreBackup: call<OfferedFile, Result<string, RestoreProblem>>(),
};
