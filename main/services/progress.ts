import * as v from 'valibot';
import type { Game } from '../../core/games';
import type { DataFolder } from '../storage/data-folder';

/** What a game keeps for one player. It must be plain JSON. */
interface ProgressShape<Data> {
  game: Game;
  version: number;
  schema: v.GenericSchema<unknown, Data>;
  initial: () => Data;
  /** Brings one player's data from an earlier version to today's shape. */
  migrate?: (data: unknown, version: number) => unknown;
  /** For data that names other players. `to` is `null` when `from` has been deleted. */
  renameInside?: (data: Data, from: string, to: string | null) => Data;
}

export interface ProgressStore<Data> {
  get(name: string): Data;
  /**
   * `change` must give a new value and do nothing else: it is run again if the file is edited
   * while a write is waiting. A value that fails the schema throws, and nothing is changed.
   */
  update(name: string, change: (data: Data) => Data): Data;
  /** `update` for several players, in one write. */
  updateEach(names: string[], change: (data: Data, name: string) => Data): void;
  all(): readonly { name: string; data: Data }[];
}

export interface ProgressService {
  /** Touches no file. A game opens its store at start-up, so that a rename reaches it. */
  open<Data>(shape: ProgressShape<Data>): ProgressStore<Data>;
  /** Moves a player's progress in every game to another name, or removes it. */
  rename(from: string, to: string | null): void;
}

const anyPlayers = v.array(v.object({ name: v.string(), data: v.unknown() }));

export function createProgress(folder: DataFolder): ProgressService {
  const renamers = new Map<Game, ProgressService['rename']>();

  function open<Data>(shape: ProgressShape<Data>): ProgressStore<Data> {
    const { game, version, schema, initial, migrate, renameInside } = shape;
    type Players = { name: string; data: Data }[];
    const entry = v.object({ name: v.string(), data: schema });
    const file = folder.store<{ players: Players }>(`progress-${game}`, {
      version,
      schema: v.object({ players: v.array(entry) }) as v.GenericSchema<
        unknown,
        { players: Players }
      >,
      empty: { players: [] },
      migrate: (stored, from) => ({
        players: v
          .parse(anyPlayers, stored.players)
          .map(({ name, data }) => ({ name, data: migrate ? migrate(data, from) : data })),
      }),
    });
    const dataOf = (players: Players, name: string): Data =>
      players.find((player) => player.name === name)?.data ?? initial();

    renamers.set(game, (from, to) =>
      file.update((state) => {
        // Progress left under the new name, by someone since removed by hand, gives way.
        const moves = to !== null && state.players.some(({ name }) => name === from);
        const players = state.players
          .filter(({ name }) => (to === null ? name !== from : !moves || name !== to))
          .map(({ name, data }) => ({
            name: name === from && to !== null ? to : name,
            data: renameInside ? renameInside(data, from, to) : data,
          }));
        return JSON.stringify(players) === JSON.stringify(state.players) ? state : { players };
      }),
    );

    const updateEach: ProgressStore<Data>['updateEach'] = (names, change) =>
      void file.update((state) =>
        names.reduce(({ players }, name) => {
          const changed = change(dataOf(players, name), name);
          // Checked as it will be read back: JSON has no NaN, Infinity or undefined.
          const own = { name, data: v.parse(schema, JSON.parse(JSON.stringify(changed))) };
          const at = players.findIndex((player) => player.name === name);
          return { players: at < 0 ? [...players, own] : players.with(at, own) };
        }, state),
      );
    const get = (name: string): Data => dataOf(file.read().players, name);

    return {
      all: () => file.read().players,
      get,
      updateEach,
      update(name, change) {
        updateEach([name], (data) => change(data));
        return get(name);
      },
    };
  }

  return {
    open,
    rename: (from, to) => renamers.forEach((rename) => rename(from, to)),
  };
}
