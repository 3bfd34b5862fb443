import { isDeepStrictEqual } from 'node:util';
import type { DataFile } from '../storage/data-file';
import type { DataFolder } from '../storage/data-folder';

export interface Entry<Data> {
  name: string;
  data: Data;
}

export interface Roster<Data> {
  players: Entry<Data>[];
  /** Something that the file holds is about to be dropped. It is not written. */
  lossy?: boolean;
}

export type RosterFile<Data> = DataFile<Roster<Data>>;

/** Where one store keeps its players. */
export interface ProgressFiles<Data> {
  of(name: string): RosterFile<Data>;
  all(): RosterFile<Data>[];
}

/** The hash tells apart names that differ by case, or by what no file's name can hold. */
export function ownFileName(store: string, player: string): string {
  const letters = player.toLowerCase().replace(/[^a-z0-9]/g, '');
  // An import would load it before the window opens.
  const { createHash } = process.getBuiltinModule('node:crypto');
  const hash = createHash('sha256').update(player).digest('hex').slice(0, 16);
  return `progress-${store}.${letters.slice(0, 16) || 'player'}-${hash}.json`;
}

export function oneFile<Data>(file: RosterFile<Data>): ProgressFiles<Data> {
  return { of: () => file, all: () => [file] };
}

/**
 * A file for each player, so that one player's change does not rewrite the others. Whoever is
 * found in the `shared` file, from an earlier version or a backup, is moved out of it.
 */
export function fileEach<Data>(
  folder: DataFolder,
  store: string,
  open: (file: string) => RosterFile<Data>,
): ProgressFiles<Data> {
  const shared = open(`progress-${store}.json`);
  const pattern = new RegExp(`^progress-${store}\\.[a-z0-9]+-[0-9a-f]{16}\\.json$`);
  const members = new Map<string, RosterFile<Data>>();

  function member(name: string): RosterFile<Data> {
    const file = members.get(name) ?? open(name);
    members.set(name, file);
    return file;
  }
  const own = (player: string): RosterFile<Data> => member(ownFileName(store, player));

  function emptyShared(): void {
    const moved = new Set<string>();
    let differs = false;
    for (const entry of shared.read().players) {
      const file = own(entry.name);
      const [present] = file.read().players;
      if (file.refused) continue;
      if (present) differs ||= !isDeepStrictEqual(present, entry);
      else file.update((roster) => (roster.players.length > 0 ? roster : { players: [entry] }));
      moved.add(entry.name);
    }
    if (moved.size === 0) return;
    // A player's own file wins, and then the shared one is kept as an original.
    shared.update(
      ({ players }) => ({ players: players.filter((p) => !moved.has(p.name)), lossy: differs }),
      { after: [...moved].map(own) },
    );
  }

  folder.families.push({
    parent: shared.name,
    open: (name) => (pattern.test(name) ? (member(name) as DataFile<unknown>) : undefined),
  });

  return {
    of(name) {
      emptyShared();
      return own(name);
    },
    all() {
      emptyShared();
      folder.all();
      return [...members.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
    },
  };
}
