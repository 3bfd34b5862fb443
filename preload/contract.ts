import { awardsCalls } from './calls/awards';
import type { Call } from './calls/call';
import { cupCalls } from './calls/cup';
import { familyCalls } from './calls/family';
import { filesCalls } from './calls/files';
import { harvestCalls } from './calls/harvest';
import { rpsCalls } from './calls/rps';
import { shellCalls } from './calls/shell';
import { tictactoeCalls } from './calls/tictactoe';
import type { Notice } from './payloads/notice';
import type { Place } from './payloads/shell';

// Each group of calls is answered by the file of its name in main/handlers.
export { awardsCalls, cupCalls, filesCalls, harvestCalls, rpsCalls, shellCalls, tictactoeCalls };

/** Everything that the page can ask of the main process. */
export const CALLS = {
  ...shellCalls,
  ...filesCalls,
  ...familyCalls,
  ...harvestCalls,
  ...rpsCalls,
  ...tictactoeCalls,
  ...cupCalls,
  ...awardsCalls,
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
