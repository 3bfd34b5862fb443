import type { NameProblem } from '../../core/names';
import type { Avatar } from '../../core/settings';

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
  /** A child who may not read yet: play is gentle, and a parent's things need a long press. */
  little: boolean;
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

/** Results may lie under a name that is no player's. They are the renamed player's own, or not. */
export type Leftovers = 'reclaim' | 'set-aside';
