import type { Result } from '../../core/result';
import type { Avatar } from '../../core/settings';
import type {
  Leftovers,
  Player,
  RegisterProblem,
  RemoveProblem,
  RenameProblem,
} from '../payloads/files';
import type { FaultCause, Notice } from '../payloads/notice';
import type {
  BackupProblem,
  BackupSummary,
  ImportOutline,
  ImportPreview,
  OfferedFile,
  RestoreProblem,
} from '../payloads/transfer';
import { call } from './call';

export const filesCalls = {
  /** People only, in the order of players.ini. */
  listPlayers: call<undefined, Player[]>(),
  activePlayer: call<undefined, Player | null>(),
  /** Who would be the active player, had they not gone from players.ini. */
  missingPlayer: call<undefined, string | null>(),
  /** Gives the player of exactly that name, registered if new. It does not make them active. */
  registerPlayer: call<string, Result<Player, RegisterProblem>>(),
  choosePlayer: call<string, Result<Player, 'unknown'>>(),
  setAvatar: call<{ name: string; avatar: Avatar }, Result<Player, 'unknown'>>(),
  listNotices: call<undefined, Notice[]>(),
  /** Joins what went from a file with what it holds now. Tells whether that is on disk. */
  putBack: call<string, boolean>(),
  dismissNotice: call<{ file: string; kind: Notice['kind'] }>(),

  /** The name under which a rename to this one would set its leftovers aside, if it has any. */
  leftoversAside: call<string, string | null>(),
  renamePlayer: call<
    { from: string; to: string; leftovers?: Leftovers },
    Result<string, RenameProblem>
  >(),
  deletePlayer: call<string, Result<undefined, RemoveProblem>>(),
  dataFolder: call<undefined, string>(),
  /** Tells whether the system could show the folder. */
  openDataFolder: call<undefined, boolean>(),
  /** Shows a file dialog. The list is empty if it was cancelled. */
  chooseFiles: call<'import' | 'restore', OfferedFile[]>(),
  previewImport: call<OfferedFile[], ImportPreview[]>(),
  /** What `importFiles` will do with the same files and the same `replace`. */
  planImport: call<{ files: OfferedFile[]; replace: boolean }, ImportOutline>(),
  /** Tells whether all that was imported is on disk. */
  importFiles: call<{ files: OfferedFile[]; replace: boolean; addPlayers?: boolean }, boolean>(),
  /** Shows a file dialog. `leftOut` names the files that could not be read. */
  exportBackup: call<
    undefined,
    Result<{ file: string; leftOut: string[] }, FaultCause | 'cancelled' | 'too-large'>
  >(),
  previewBackup: call<OfferedFile, Result<BackupSummary, BackupProblem>>(),
  /** Gives the name of the backup that it first made of the present data. */
  restoreBackup: call<OfferedFile, Result<string, RestoreProblem>>(),
};
