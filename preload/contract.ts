import type { Game } from '../core/games';
import type { Language, Settings } from '../core/settings';
import { call, type Call } from './call';
import { filesCalls, type Player, type RegisterProblem } from './calls/files';
import { harvestCalls } from './calls/harvest';
import type { Notice } from './calls/notice';
import { rpsCalls } from './calls/rps';
import { tictactoeCalls } from './calls/tictactoe';

/** What the page needs before it can draw its first screen. */
export interface Launch {
  settings: Settings;
  systemLanguage: Language;
  player: Player | null;
  /** There are no players yet. */
  isFirst: boolean;
  /** From `--lang`. */
  language?: Language;
  /** From `--game`. */
  game?: Game;
}

export type { Player, RegisterProblem };

/** Where the menu, or a second launch, can send the player. */
export type Place = Game | 'hub' | 'help' | 'players' | 'statistics' | 'settings' | 'about';

export const shellCalls = {
  launch: call<undefined, Launch>(),
  toggleFullScreen: call(),
  /** Asks for one `padAttached`. */
  watchForPad: call(),
  patchSettings: call<Partial<Settings>, Settings>(),
};

/** Everything that the page can ask of the main process. */
export const CALLS = {
  ...shellCalls,
  ...filesCalls,
  ...harvestCalls,
  ...rpsCalls,
  ...tictactoeCalls,
};

/** Everything that the main process can tell the page. */
export interface Events {
  /** The whole list of what is now wrong with the files; an empty list clears it. */
  notices: Notice[];
  /** Data changed behind the page's back: a hand edit, an import, a restore, a rename. */
  dataChanged: undefined;
  open: Place;
  /** The window was minimised, a menu opened, or the system locked or suspended. */
  away: undefined;
  /** The system may now have a gamepad. */
  padAttached: undefined;
}

export type CallName = keyof typeof CALLS;
type Types<Name extends CallName> =
  (typeof CALLS)[Name] extends Call<infer A, infer R> ? { argument: A; result: R } : never;
export type ArgumentOf<Name extends CallName> = Types<Name>['argument'];
export type ResultOf<Name extends CallName> = Types<Name>['result'];

/** `window.arcade`. */
export type Bridge = {
  [Name in CallName]: (
    ...argument: ArgumentOf<Name> extends undefined ? [] : [ArgumentOf<Name>]
  ) => Promise<ResultOf<Name>>;
} & {
  /** Gives back a function that stops listening. */
  on<Name extends keyof Events>(name: Name, listener: (payload: Events[Name]) => void): () => void;
};
