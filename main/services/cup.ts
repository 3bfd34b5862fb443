import type { Services } from '.';
import { beginCup, withResult, type Cup, type Entrant } from '../../core/cup/cup';
import {
  combineBooks,
  NO_CUPS,
  renamedInBook,
  withCup,
  type CupBook,
} from '../../core/cup/records';
import { cupBookSchema } from './cup-schema';

interface CupService {
  get(): CupBook;
  /** Takes the place of any cup that is under way. */
  begin(entrants: Entrant[], seed: number): Cup;
  /** Gives the cup as it then stands, or `null` if that round is not the one that is due. */
  endRound(round: number, points: number[]): Cup | null;
}

function createCups({ progress, players }: Services): CupService {
  const store = progress.openShared({
    name: 'cups',
    version: 1,
    schema: cupBookSchema,
    empty: NO_CUPS,
    combine: combineBooks,
    renameInside: renamedInBook,
  });

  /** Whoever is no player, or is one no longer, is a guest. */
  function keep(cup: Cup): Cup {
    const entrants = cup.entrants.map((entrant) =>
      entrant.name !== null && players.find(entrant.name) ? entrant : { ...entrant, name: null },
    );
    const checked = { ...cup, entrants };
    store.update((book) => withCup(book, checked));
    return checked;
  }

  return {
    get: store.get,
    begin: (entrants, seed) => keep(beginCup(entrants, seed)),
    endRound(round, points) {
      const { unfinished } = store.get();
      if (unfinished?.results.length !== round) return null;
      const after = withResult(unfinished, points);
      return after === unfinished ? null : keep(after);
    },
  };
}

const opened = new WeakMap<Services, CupService>();

/** The farm reads the cups too, and a file must be opened only once. */
export function openCups(services: Services): CupService {
  const cups = opened.get(services) ?? createCups(services);
  opened.set(services, cups);
  return cups;
}
