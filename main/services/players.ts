import { checkNewName } from '../../core/names';
import { fail, ok, type Result } from '../../core/result';
import { freeAvatars, type Avatar } from '../../core/settings';
import type { Player, PlayerRecord, RegisterProblem } from '../../preload/payloads/files';
import { withItem, type Sheet } from '../formats/format';
import { newPlayer, type PlayerSection } from '../formats/players';
import type { DataFile } from '../storage/data-file';
import { defaultAvatar, withProfile, type Profile, type SettingsFile } from './settings';

export type PlayersFile = DataFile<Sheet<PlayerSection>>;

export interface PlayersService {
  /** People only, in the file's order. */
  list(): Player[];
  find(name: string): Player | undefined;
  /** Gives the player of exactly that name, registered if new. */
  register(typed: string): Result<Player, RegisterProblem>;
  active(): Player | null;
  /** Who would be active, had they not gone from the file. */
  missing(): string | null;
  choose(name: string): Result<Player, 'unknown'>;
  setAvatar(name: string, avatar: Avatar): Result<Player, 'unknown'>;
  setLittle(name: string, little: boolean): Result<Player, 'unknown'>;
  /** The few who come after the active player, round the list. */
  next(): Player[];
}

// Released from this module.
export { defaultAvatar };

/** As many faces as a result card has room for. */
const MOST_NEXT = 5;

export function createPlayers(file: PlayersFile, settings: SettingsFile): PlayersService {
  function dress(records: (PlayerRecord | undefined)[]): Player[] {
    const profiles = new Map(settings.read().avatars.map((profile) => [profile.name, profile]));
    return records
      .filter((record) => record !== undefined)
      .map((record) => {
        const { avatar = defaultAvatar(record.name), little = false } =
          profiles.get(record.name) ?? {};
        return { ...record, avatar, little };
      });
  }

  const records = (): PlayerRecord[] =>
    [...file.read().items.values()].flatMap(({ record }) => record ?? []);

  /** Leaves the animal that the name gives, unless somebody has it and another is free. */
  function giveFreeAnimal(name: string): void {
    if (settings.read().avatars.some((profile) => profile.name === name)) return;
    const others = dress(records().filter((record) => record.name !== name));
    const free = freeAvatars(others);
    const [avatar] = free;
    if (!avatar || free.includes(defaultAvatar(name))) return;
    settings.update((stored) => withProfile(stored, name, { avatar }));
  }

  function change(name: string, to: Partial<Profile>): Result<Player, 'unknown'> {
    if (find(name)) settings.update((stored) => withProfile(stored, name, to));
    const player = find(name);
    return player ? ok(player) : fail('unknown');
  }

  const find = (name: string): Player | undefined =>
    dress([file.read().items.get(name)?.record])[0];

  return {
    find,
    list: () => dress(records()),

    register(typed) {
      // A name that came in a file need not meet the rules for new ones.
      const known = find(typed.trim().normalize('NFC'));
      if (known) return ok(known);
      const checked = checkNewName(typed);
      if (!checked.ok) return checked;
      const name = checked.value;
      file.update((sheet) =>
        sheet.items.has(name)
          ? sheet
          : withItem(sheet, name, { name, record: newPlayer(name), kept: [] }),
      );
      if (find(name)) giveFreeAnimal(name);
      const player = find(name);
      return player ? ok(player) : fail('unreadable');
    },

    active() {
      // Read first: a rename by hand changes who is active.
      file.read();
      const name = settings.read().activePlayer;
      return name === undefined ? null : (find(name) ?? null);
    },

    missing() {
      const { items } = file.read();
      const name = settings.read().activePlayer;
      return name === undefined || file.refused || items.get(name)?.record ? null : name;
    },

    choose(name) {
      const player = find(name);
      if (!player) return fail('unknown');
      settings.update((stored) =>
        stored.activePlayer === name ? stored : { ...stored, activePlayer: name },
      );
      return ok(player);
    },

    setAvatar: (name, avatar) => change(name, { avatar }),
    setLittle: (name, little) => change(name, { little }),

    next() {
      const all = records();
      const { activePlayer } = settings.read();
      const at = all.findIndex(({ name }) => name === activePlayer);
      return dress([...all.slice(at + 1), ...all.slice(0, Math.max(0, at))].slice(0, MOST_NEXT));
    },
  };
}
