export type ProblemCode =
  | 'binary'
  | 'too-many-lines'
  | 'too-many-entries'
  | 'too-many-problems'
  | 'line-break'
  | 'row'
  | 'mode'
  | 'score'
  | 'name'
  | 'line'
  | 'header'
  | 'lost-header'
  | 'was-broken'
  | 'no-section'
  | 'not-a-player'
  | 'stats'
  | 'stats-keys'
  | 'first-time'
  | 'pair'
  | 'x'
  | 'no-turns'
  | 'move-list'
  | 'rules'
  | 'marks'
  | 'length'
  | 'impossible'
  | 'finished';

/** A row, line or section that could not be read. */
export interface Problem {
  line: number;
  code: ProblemCode;
  /** The start of what is written there. */
  text: string;
}

export type FaultCause = 'disk-full' | 'read-only' | 'locked' | 'denied' | 'other';

/** Something about the player's files that they should be told. */
export type Notice = { file: string } & (
  | { kind: 'problems'; first: Problem[]; total: number }
  | { kind: 'unsaved'; cause: FaultCause }
  | { kind: 'unreadable'; cause: FaultCause }
  | { kind: 'too-large' }
  | { kind: 'newer' }
  | { kind: 'set-aside'; keptAs: string; restored: boolean }
  | { kind: 'original-kept'; keptAs: string }
  /** `names` are the first few of `total` players, rows or games that can be put back. */
  | { kind: 'went'; how: 'deleted' | 'emptied' | 'cut-short'; names: string[]; total: number }
  /** `file` is the folder's path. */
  | { kind: 'folder'; how: 'gone' | 'swapped' }
  | { kind: 'bad-value'; key: string }
  /** A change was not written, as the file would then be too large to read. */
  | { kind: 'full' }
  /** A rename by hand was followed. Progress that lay under the new name is now `setAsideAs`. */
  | { kind: 'renamed'; from: string; to: string; setAsideAs?: string }
);
