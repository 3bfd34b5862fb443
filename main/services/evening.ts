import * as v from 'valibot';
import { addUp, NO_EVENING, tallyOf, type Deed, type Evening } from '../../core/evening';
import { GAMES } from '../../core/games';
import type { Services } from '.';

/** By the local clock. Not midnight, which a holiday's evening may pass. */
const DAWN_HOUR = 5;
export const LONGEST_WAIT_MINUTES = 240;
const MINUTE_MS = 60_000;
/** No day is this long, so the clock has been put back since. */
const TOO_FAR_MS = 30 * 60 * MINUTE_MS;

function dawnAfter(time: number): number {
  const dawn = new Date(time);
  if (dawn.getHours() >= DAWN_HOUR) dawn.setDate(dawn.getDate() + 1);
  return dawn.setHours(DAWN_HOUR, 0, 0, 0);
}

/** The stored evening, or a new one once its night is over. */
function eveningAt(stored: Evening, now: number): Evening {
  const holds = now < stored.until && stored.until - now < TOO_FAR_MS;
  return holds ? stored : { ...NO_EVENING, until: dawnAfter(now) };
}

/** `null` calls the sunset off. */
function withSunset(evening: Evening, now: number, minutes: number | null): Evening {
  const sunset = minutes === null ? null : now + minutes * MINUTE_MS;
  return { ...evening, sunset, until: dawnAfter(sunset ?? now) };
}

const amount = v.pipe(v.number(), v.finite());

const schema = v.object({
  until: amount,
  sunset: v.nullable(amount),
  tallies: v.array(
    v.object({
      name: v.string(),
      game: v.picklist(GAMES),
      rounds: amount,
      wins: amount,
      stars: amount,
      points: amount,
    }),
  ),
});

export interface EveningService {
  get(): Evening;
  /** That many minutes from now. `null` calls it off. */
  setSunset(minutes: number | null): Evening;
  /** Deeds of those who are not players, such as guests, are left out. */
  note(deeds: readonly Deed[]): void;
}

function combine(earlier: Evening, later: Evening): Evening {
  if (earlier.until !== later.until) return earlier.until > later.until ? earlier : later;
  const tallies = addUp([...earlier.tallies, ...later.tallies]);
  return { ...later, sunset: later.sunset ?? earlier.sunset, tallies };
}

function renameInside(evening: Evening, from: string, to: string | null): Evening {
  const tallies = evening.tallies.flatMap((tally) => {
    const name = tally.name === from ? to : tally.name;
    return name === null ? [] : { ...tally, name };
  });
  return { ...evening, tallies: addUp(tallies) };
}

/** The parent's sunset, and what each player has done since the morning. */
export function createEvening(
  { progress, players }: Pick<Services, 'progress' | 'players'>,
  clock: () => number = Date.now,
): EveningService {
  // Most days have no sunset, so a round is not worth a write until one is set.
  let unwritten = NO_EVENING;
  const store = progress.openShared<Evening>({
    name: 'evening',
    version: 1,
    schema,
    empty: NO_EVENING,
    combine,
    renameInside,
    onRename: (from, to) => void (unwritten = renameInside(unwritten, from, to)),
  });

  function withUnwritten(stored: Evening, now: number): Evening {
    const evening = eveningAt(stored, now);
    const waiting = eveningAt(unwritten, now).tallies.filter(({ name }) => players.find(name));
    return { ...evening, tallies: addUp([...evening.tallies, ...waiting]) };
  }

  const get = (): Evening => withUnwritten(store.get(), clock());

  function write(evening: Evening): Evening {
    unwritten = NO_EVENING;
    return store.update(() => evening);
  }

  return {
    get,
    setSunset: (minutes) => write(withSunset(get(), clock(), minutes)),
    note(deeds) {
      const added = deeds.flatMap((deed) => {
        const player = deed.name === undefined ? players.active() : players.find(deed.name);
        return player ? tallyOf(player.name, deed) : [];
      });
      const { until, tallies } = eveningAt(unwritten, clock());
      unwritten = { until, sunset: null, tallies: addUp([...tallies, ...added]) };
      const evening = get();
      if (evening.sunset !== null) write(evening);
    },
  };
}
