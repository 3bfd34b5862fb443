import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { storeFormat, type StoreShape } from '../formats/store';
import type { DataFolder } from '../storage/data-folder';
import type { Parts } from '../storage/loss';
import { wholeParts } from './parts';
import { fileEach, oneFile, type Entry, type Roster, type RosterFile } from './progress-files';

interface Rules<Data> {
  /** For data that names players. `to` is `null` when `from` has been deleted. */
  renameInside?: (data: Data, from: string, to: string | null) => Data;
  /**
   * Joins data that went, and is being put back, with what has been made from nothing since.
   * Without it the earlier data wins, and the later is kept in a numbered file.
   */
  combine?: (earlier: Data, later: Data) => Data;
}

/** What a game, or any other part of the app, keeps for one player. It must be plain JSON. */
interface ProgressShape<Data> extends Rules<Data> {
  /** The store's name, in lower-case letters. */
  game: string;
  version: number;
  schema: v.GenericSchema<unknown, Data>;
  initial: () => Data;
  /** Brings one player's data from an earlier version to today's shape. */
  migrate?: (data: unknown, version: number) => unknown;
  /** For large data: each player has a file of their own. */
  fileEach?: boolean;
}

/** What is kept for the whole family, in `NAME.json`. */
interface SharedShape<Data> extends StoreShape<Data>, Rules<Data> {
  name: string;
  combine: (earlier: Data, later: Data) => Data;
  /** For what the store's service holds in memory alone. */
  onRename?: (from: string, to: string | null) => void;
}

export interface ProgressStore<Data> {
  get(name: string): Data;
  /**
   * `change` must give a new value and do nothing else: it is run again if the file is edited
   * while a write is waiting. A value that fails the schema throws, and nothing is changed.
   */
  update(name: string, change: (data: Data) => Data): Data;
  /** `update` for several players, in one write to each file. */
  updateEach(names: string[], change: (data: Data, name: string) => Data): void;
  all(): readonly Entry<Data>[];
}

interface SharedStore<Data> {
  get(): Data;
  update(change: (data: Data) => Data): Data;
}

/** Opening touches no file. A store opened at start-up follows renames and is in backups. */
export interface ProgressService {
  open<Data>(shape: ProgressShape<Data>): ProgressStore<Data>;
  openShared<Data extends object>(shape: SharedShape<Data>): SharedStore<Data>;
  /** Everyone's entry in the store that a game has opened, as that game's `Data`. */
  everyone<Data>(game: string): readonly Entry<Data>[];
  /** The listener is called while a deleted player's progress is still there. */
  beforeRemoval(listener: () => unknown): void;
  /** Moves a player's progress in every store to another name, or removes it. */
  rename(from: string, to: string | null): void;
  /** Whether any store holds progress under that name. */
  has(name: string): boolean;
}

const anyPlayers = v.array(v.object({ name: v.string(), data: v.unknown() }));

/** Checked as it will be read back: JSON has no NaN, Infinity or undefined. */
const asStored = <Data>(schema: v.GenericSchema<unknown, Data>, data: Data): Data =>
  v.parse(schema, JSON.parse(JSON.stringify(data)));

const orSame = <State>(next: State, state: State): State =>
  JSON.stringify(next) === JSON.stringify(state) ? state : next;

const entryOf = <Data>({ players }: Roster<Data>, name: string): Entry<Data> | undefined =>
  players.find((player) => player.name === name);

function withEntry<Data>(roster: Roster<Data>, entry: Entry<Data>): Roster<Data> {
  const { players } = roster;
  const at = players.findIndex(({ name }) => name === entry.name);
  return { ...roster, players: at < 0 ? [...players, entry] : players.with(at, entry) };
}

function rosterParts<Data>({ combine }: Rules<Data>): Parts<Roster<Data>, Entry<Data>> {
  return {
    split: ({ players }) => new Map(players.map((entry) => [entry.name, entry])),
    join: ({ players }, parts) => ({
      players: [...parts.values()],
      lossy: !combine && players.some((entry) => parts.get(entry.name) !== entry),
    }),
    label: ({ name }) => name,
    combine: (lost, now) => (combine ? { ...lost, data: combine(lost.data, now.data) } : lost),
  };
}

function openRoster<Data>(
  folder: DataFolder,
  file: string,
  shape: ProgressShape<Data>,
): RosterFile<Data> {
  const { version, schema, migrate = (data) => data } = shape;
  const players = v.array(v.object({ name: v.string(), data: schema }));
  const format = storeFormat<Roster<Data>>({
    version,
    schema: v.object({ players }) as v.GenericSchema<unknown, Roster<Data>>,
    empty: { players: [] },
    migrate: (stored, from) => ({
      players: v
        .parse(anyPlayers, stored.players, { abortEarly: true })
        .map(({ name, data }) => ({ name, data: migrate(data, from) })),
    }),
  });
  return folder.open(
    file,
    {
      ...format,
      write: ({ players }) => format.write({ players }),
      drops: ({ lossy = false }) => lossy,
    },
    {
      parts: rosterParts(shape),
      isNothing: ({ players }) => players.length === 0 && shape.fileEach === true,
    },
  );
}

/** Nothing is stored for a name that `isStranger`. */
export function createProgress(
  folder: DataFolder,
  isStranger: (name: string) => boolean = () => false,
): ProgressService {
  const stores = new Map<string, Pick<ProgressService, 'rename' | 'has'>>();
  const rosters = new Map<string, () => readonly Entry<unknown>[]>();
  const removalListeners: (() => unknown)[] = [];

  function open<Data>(shape: ProgressShape<Data>): ProgressStore<Data> {
    const { game, schema, initial, renameInside } = shape;
    const files = shape.fileEach
      ? fileEach<Data>(folder, game, (name) => openRoster(folder, name, shape))
      : oneFile(openRoster(folder, `progress-${game}.json`, shape));
    const find = (name: string): Entry<Data> | undefined => entryOf(files.of(name).read(), name);
    const get = (name: string): Data => find(name)?.data ?? initial();

    function updateEach(names: string[], change: (data: Data, name: string) => Data): void {
      const homes = names.filter((n) => !isStranger(n)).map((n) => [n, files.of(n)] as const);
      const changed = (roster: Roster<Data>, name: string): Roster<Data> => {
        const data = change(entryOf(roster, name)?.data ?? initial(), name);
        return withEntry(roster, { name, data: asStored(schema, data) });
      };
      for (const file of new Set(homes.map(([, home]) => home))) {
        const own = homes.filter(([, home]) => home === file).map(([name]) => name);
        file.update((roster) => own.reduce(changed, roster));
      }
    }

    /** Progress left under the new name, by someone since removed by hand, gives way. */
    function move(from: string, to: string | null): void {
      const [source, target] = [files.of(from), files.of(to ?? from)];
      const entry = find(from);
      const crosses = source !== target;
      if (entry && to !== null && crosses) {
        target.update((roster) => withEntry(roster, { ...entry, name: to }));
      }
      source.update(
        (roster) => {
          if (!entryOf(roster, from)) return roster;
          const leaves = to === null || crosses;
          const players = roster.players
            .filter(({ name }) => name !== (leaves ? from : to))
            .map((player) => (!leaves && player.name === from ? { ...player, name: to } : player));
          return { ...roster, players };
        },
        { after: crosses ? [target] : [] },
      );
    }

    stores.set(`progress-${game}`, {
      has: (name) => find(name) !== undefined,
      rename(from, to) {
        move(from, to);
        if (!renameInside) return;
        for (const file of files.all()) {
          file.update((roster) => {
            const players = roster.players.map(({ name, data }) => ({
              name,
              data: renameInside(data, from, to),
            }));
            return orSame({ ...roster, players }, roster);
          });
        }
      },
    });

    const all = (): Entry<Data>[] => files.all().flatMap((file) => file.read().players);
    rosters.set(game, all);

    return {
      all,
      get,
      updateEach,
      update(name, change) {
        updateEach([name], (data) => change(data));
        return get(name);
      },
    };
  }

  function openShared<Data extends object>(shape: SharedShape<Data>): SharedStore<Data> {
    const { name, schema, empty, combine, renameInside = (data) => data } = shape;
    const parts = wholeParts(empty, combine);
    const file = folder.open(`${name}.json`, storeFormat(shape), { parts });
    stores.set(name, {
      has: (who) => !isDeepStrictEqual(renameInside(file.read(), who, null), file.read()),
      rename(from, to) {
        shape.onRename?.(from, to);
        file.update((data) => orSame(renameInside(data, from, to), data));
      },
    });
    return {
      get: () => file.read(),
      update: (change) => file.update((data) => asStored(schema, change(data))),
    };
  }

  return {
    open,
    openShared,
    everyone: <Data>(game: string) => (rosters.get(game)?.() ?? []) as readonly Entry<Data>[],
    beforeRemoval: (listener) => void removalListeners.push(listener),
    rename(from, to) {
      if (to === null) removalListeners.forEach((listener) => listener());
      stores.forEach((store) => store.rename(from, to));
    },
    has: (name) => [...stores.values()].some((store) => store.has(name)),
  };
}
