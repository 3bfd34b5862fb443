import { checkNewName } from '../../core/names';
import { seedFromText } from '../../core/random';
import { fail, ok, type Result } from '../../core/result';
import { AVATARS, type Avatar } from '../../core/settings';
import type { Player, PlayerRecord, RegisterProblem } from '../../preload/payloads/files';
import { withItem, type Sheet } from '../formats/format';
import { newPlayer, type PlayerSection } from '../formats/players';
import type { DataFile } from '../storage/data-file';
import type { SettingsFile } from './settings';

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
}

export function defaultAvatar(name: string): Avatar {
  return AVATARS[seedFromText(name) % AVATARS.length] ?? AVATARS[0];
}

export function createPlayers(file: PlayersFile, settings: SettingsFile): PlayersService {
  function dress(records: (PlayerRecord | undefined)[]): Player[] {
    const chosen = new Map(settings.read().avatars.map(({ name, avatar }) => [name, avatar]));
    return records
      .filter((record) => record !== undefined)
      .map((record) => ({
        ...record,
        avatar: chosen.get(record.name) ?? defaultAvatar(record.name),
      }));
  }

  const find = (name: string): Player | undefined =>
    dress([file.read().items.get(name)?.record])[0];

  return {
    find,
    list: () => dress([...file.read().items.values()].map(({ record }) => record)),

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

    setAvatar(name, avatar) {
      const player = find(name);
      if (!player) return fail('unknown');
      settings.update((stored) => ({
        ...stored,
        avatars: [...stored.avatars.filter((entry) => entry.name !== name), { name, avatar }],
      }));
      return ok({ ...player, avatar });
    },
  };
}
