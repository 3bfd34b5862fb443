import type { NameProblem } from '../../core/names';
import type { Result } from '../../core/result';
import type { Avatar, Settings } from '../../core/settings';
import { call } from '../call';
import type { Notice } from './notice';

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

export const filesCalls = {
  /** People only, in the order of players.ini. */
  listPlayers: call<undefined, Player[]>(),
  activePlayer: call<undefined, Player | null>(),
  /** Gives the player of exactly that name, registered if new. It does not make them active. */
  registerPlayer: call<string, Result<Player, RegisterProblem>>(),
  choosePlayer: call<string, Result<Player, 'unknown'>>(),
  setAvatar: call<{ name: string; avatar: Avatar }, Result<Player, 'unknown'>>(),
  patchSettings: call<Partial<Settings>, Settings>(),
  listNotices: call<undefined, Notice[]>(),
};
