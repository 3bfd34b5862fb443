import type { SavedMatch } from '../../core/tictactoe/saved-match';
import type { PlayerRecord, ScoreRow } from './files';
import type { FaultCause, Problem } from './notice';

/** A file that the player chose or dropped. */
export interface OfferedFile {
  name: string;
  content: Uint8Array | 'too-large' | 'unreadable';
}

export type FileKind = 'scores' | 'players' | 'saves';
export type ImportedRecord = ScoreRow | PlayerRecord | SavedMatch;

/** The first few of a list that may be very long. */
export interface Excerpt<Item> {
  first: Item[];
  total: number;
}

export interface ImportPlan {
  kind: FileKind;
  added: Excerpt<ImportedRecord>;
  /**
   * `mine` is `null` where the section that is here cannot be read. With `earlierFile`, it came
   * in that file of the same import.
   */
  conflicts: Excerpt<{ mine: ImportedRecord | null; theirs: ImportedRecord; earlierFile?: string }>;
  /** Scores, from either side, that will not be among the best five. */
  crowdedOut: Excerpt<ImportedRecord>;
  unchanged: number;
  problems: Excerpt<Problem>;
}

export type ImportRefusal = 'too-large' | 'unreadable' | 'unknown-kind' | 'no-room';
export type ImportPreview = { file: string } & ({ plan: ImportPlan } | { refusal: ImportRefusal });

/** What importing some files together will do. */
export interface ImportOutline {
  previews: ImportPreview[];
  /** People in the scores and games who are not players here. */
  strangers: Excerpt<string>;
}

export interface BackupSummary {
  /** An ISO date and time. */
  created: string;
  players: number;
  scores: number;
  saves: number;
}

export type BackupProblem = 'too-large' | 'unreadable' | 'not-a-backup' | 'damaged' | 'newer';

/** `blocked`: one of the files cannot be changed now, and a notice says why. */
export type RestoreProblem = BackupProblem | FaultCause | 'blocked';
