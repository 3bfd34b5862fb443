import { nextRound, roundsOf, type Cup } from './cup';
import { standingsOf } from './standings';

export interface CupRecord {
  name: string;
  played: number;
  won: number;
}

/** How often `name` has finished ahead of `rival`. The rival has a row of their own. */
export interface Lead {
  name: string;
  rival: string;
  cups: number;
  rounds: number;
}

/** All that the family keeps of its cups. Guests and autopilots are in no record. */
export interface CupBook {
  unfinished: Cup | null;
  records: CupRecord[];
  leads: Lead[];
}

export const NO_CUPS: CupBook = { unfinished: null, records: [], leads: [] };

export function cupRecordOf({ records }: CupBook, name: string): CupRecord {
  return records.find((record) => record.name === name) ?? { name, played: 0, won: 0 };
}

export function leadOf({ leads }: CupBook, name: string, rival: string): Lead {
  const known = leads.find((lead) => lead.name === name && lead.rival === rival);
  return known ?? { name, rival, cups: 0, rounds: 0 };
}

function merged<Row>(
  rows: Row[],
  keyOf: (row: Row) => string,
  add: (a: Row, b: Row) => Row,
): Row[] {
  const byKey = new Map<string, Row>();
  for (const row of rows) {
    const earlier = byKey.get(keyOf(row));
    byKey.set(keyOf(row), earlier ? add(earlier, row) : row);
  }
  return [...byKey.values()];
}

/** Adds up two books. The later one's unfinished cup wins. */
export function combineBooks(earlier: CupBook, later: CupBook): CupBook {
  return {
    unfinished: later.unfinished ?? earlier.unfinished,
    records: merged(
      [...earlier.records, ...later.records],
      ({ name }) => name,
      (a, b) => ({ ...a, played: a.played + b.played, won: a.won + b.won }),
    ),
    leads: merged(
      [...earlier.leads, ...later.leads],
      ({ name, rival }) => JSON.stringify([name, rival]),
      (a, b) => ({ ...a, cups: a.cups + b.cups, rounds: a.rounds + b.rounds }),
    ),
  };
}

function roundsAhead(cup: Cup, seat: number, rival: number): number {
  return roundsOf(cup).filter(({ seats }, round) => {
    const [own, other] = [seat, rival].map((who) => cup.results[round]?.[seats.indexOf(who)]);
    return own !== undefined && other !== undefined && own > other;
  }).length;
}

function bookOf(cup: Cup): CupBook {
  const named = standingsOf(cup).flatMap((standing) => {
    const name = cup.entrants[standing.seat]?.name;
    return name ? [{ ...standing, name }] : [];
  });
  return {
    unfinished: null,
    records: named.map(({ name, place }) => ({ name, played: 1, won: +(place === 1) })),
    leads: named.flatMap((own) =>
      named
        .filter((other) => other !== own)
        .map((other) => ({
          name: own.name,
          rival: other.name,
          cups: +(own.place < other.place),
          rounds: roundsAhead(cup, own.seat, other.seat),
        })),
    ),
  };
}

/** Keeps a cup that is under way. One that is over is counted and dropped in the same step. */
export function withCup(book: CupBook, cup: Cup): CupBook {
  if (nextRound(cup)) return { ...book, unfinished: cup };
  return combineBooks({ ...book, unfinished: null }, bookOf(cup));
}

/** `to` is `null` for a deleted player, who finishes a cup under way as a guest. */
export function renamedInBook(book: CupBook, from: string, to: string | null): CupBook {
  const { unfinished, records, leads } = book;
  const renamed = (name: string): string | null => (name === from ? to : name);
  return combineBooks(NO_CUPS, {
    unfinished: unfinished && {
      ...unfinished,
      entrants: unfinished.entrants.map((who) => ({ ...who, name: who.name && renamed(who.name) })),
    },
    records: records.flatMap((record) => {
      const name = renamed(record.name);
      return name ? [{ ...record, name }] : [];
    }),
    leads: leads.flatMap((lead) => {
      const [name, rival] = [renamed(lead.name), renamed(lead.rival)];
      return name && rival && name !== rival ? [{ ...lead, name, rival }] : [];
    }),
  });
}
