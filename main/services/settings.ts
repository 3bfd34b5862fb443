import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { GAMES } from '../../core/games';
import { seedFromText } from '../../core/random';
import {
  AVATARS,
  DEFAULT_SETTINGS,
  LANGUAGES,
  PERSONAL_SETTINGS,
  type Avatar,
  type Settings,
} from '../../core/settings';
import { storeFormat } from '../formats/store';
import type { DataFile } from '../storage/data-file';
import type { DataFolder } from '../storage/data-folder';
import { storeWriter, type OpenStore } from '../storage/store-writer';
import { padLayoutsSchema } from './pad-layouts-schema';
import { wholeParts } from './parts';

const keyCode = v.pipe(v.string(), v.regex(/^\w{1,32}$/));
const level = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

export const settingsPatchSchema = v.partial(
  v.object({
    language: v.nullable(v.picklist(LANGUAGES)),
    volume: level,
    musicVolume: level,
    muted: v.boolean(),
    reducedMotion: v.nullable(v.boolean()),
    highContrast: v.boolean(),
    largeText: v.boolean(),
    slowHarvest: v.boolean(),
    showGhost: v.boolean(),
    coaching: v.boolean(),
    moveKeys: v.object({ up: keyCode, left: keyCode, down: keyCode, right: keyCode }),
    lastGame: v.picklist(GAMES),
    padLayouts: padLayoutsSchema,
  } satisfies { [Key in keyof Settings]: v.GenericSchema<Settings[Key]> }),
);

const pixels = v.pipe(v.number(), v.finite());
const boundsSchema = v.object({
  x: v.optional(pixels),
  y: v.optional(pixels),
  width: pixels,
  height: pixels,
  maximized: v.optional(v.boolean()),
  fullScreen: v.optional(v.boolean()),
});
export type WindowBounds = v.InferOutput<typeof boundsSchema>;

const profileSchema = v.looseObject({ name: v.string(), avatar: v.picklist(AVATARS) });

/** What is one player's own. */
export interface Profile {
  name: string;
  avatar: Avatar;
  little?: boolean;
  /** Only the personal settings that they have changed. */
  settings?: Partial<Settings>;
}

interface Stored {
  /** Only what has been changed, for everyone. */
  settings: Partial<Settings>;
  bounds?: WindowBounds;
  activePlayer?: string;
  /** The key is from the time when a profile held nothing else. */
  avatars: Profile[];
  /** The keys whose values could not be read. It is not written. */
  bad?: string[];
}

const EMPTY: Stored = { settings: {}, avatars: [] };
const fields = v.custom<Record<string, unknown>>((value) => value?.constructor === Object);
const list = v.custom<unknown[]>(Array.isArray);

/** Checks each value by itself, so that a bad one costs no other. */
function sift(stored: Record<string, unknown>): Stored {
  const bad = new Set<string>();
  function take<Value>(
    key: string,
    schema: v.GenericSchema<unknown, Value>,
    value: unknown,
  ): Value | undefined {
    if (value === undefined) return undefined;
    const parsed = v.safeParse(schema, value, { abortEarly: true });
    if (parsed.success) return parsed.output;
    bad.add(key);
    return undefined;
  }
  function takeSettings(value: unknown): Partial<Settings> | undefined {
    const given = take('settings', fields, value);
    if (!given) return undefined;
    const settings = Object.entries(settingsPatchSchema.entries)
      .map(([key, schema]) => [key, take<unknown>(key, schema, given[key])] as const)
      .filter(([, taken]) => taken !== undefined);
    return Object.fromEntries(settings);
  }
  function takeProfile(entry: unknown): Profile | [] {
    const given = take('avatars', profileSchema, entry);
    if (!given) return [];
    const little = take('little', v.boolean(), given.little);
    return {
      name: given.name,
      avatar: given.avatar,
      little,
      settings: takeSettings(given.settings),
    };
  }
  const avatars = take('avatars', list, stored.avatars) ?? [];
  return {
    settings: takeSettings(stored.settings) ?? {},
    bounds: take('bounds', boundsSchema, stored.bounds),
    activePlayer: take('activePlayer', v.string(), stored.activePlayer),
    avatars: avatars.flatMap(takeProfile),
    bad: [...bad],
  };
}

/** What has been chosen since wins. */
function combine(earlier: Stored, later: Stored): Stored {
  const avatars = new Map(earlier.avatars.map((profile) => [profile.name, profile]));
  for (const profile of later.avatars) {
    const { little, settings } = avatars.get(profile.name) ?? {};
    avatars.set(profile.name, {
      ...profile,
      little: profile.little ?? little,
      settings: settings ? { ...settings, ...profile.settings } : profile.settings,
    });
  }
  return {
    ...later,
    settings: { ...earlier.settings, ...later.settings },
    activePlayer: later.activePlayer ?? earlier.activePlayer,
    avatars: [...avatars.values()],
  };
}

export type SettingsFile = DataFile<Stored>;

/** Without `openStore`, the app's own writer saves it. */
export function openSettingsFile(folder: DataFolder, openStore?: OpenStore): SettingsFile {
  const schema = v.pipe(fields, v.transform(sift));
  const format = storeFormat({ version: 1, schema, empty: EMPTY });
  return folder.open<Stored>(
    'settings.json',
    {
      ...format,
      write: (stored) => format.write({ ...stored, bad: undefined }),
      drops: ({ bad = [] }) => bad.length > 0,
    },
    {
      replace: openStore && storeWriter(openStore),
      parts: wholeParts(EMPTY, combine),
      badValues: ({ bad = [] }) => bad,
    },
  );
}

export function defaultAvatar(name: string): Avatar {
  return AVATARS[seedFromText(name) % AVATARS.length] ?? AVATARS[0];
}

const profileIn = ({ avatars }: Stored, name?: string): Profile | undefined =>
  avatars.find((profile) => profile.name === name);

export function withProfile(stored: Stored, name: string, change: Partial<Profile>): Stored {
  const profile = { name, avatar: defaultAvatar(name), ...profileIn(stored, name), ...change };
  return { ...stored, avatars: [...stored.avatars.filter((one) => one.name !== name), profile] };
}

export interface SettingsService {
  /** As the active player has them. */
  get(): Settings;
  /** Personal settings change for the active player alone, or for all while there is none. */
  patch(patch: Partial<Settings>): Settings;
  bounds(): WindowBounds | undefined;
  rememberBounds(bounds: WindowBounds): void;
}

/** Settings from before there was music have one volume, and a silenced app must stay silent. */
function withDefaults(stored: Partial<Settings>): Settings {
  const musicVolume = stored.volume ?? DEFAULT_SETTINGS.musicVolume;
  return { ...DEFAULT_SETTINGS, musicVolume, ...stored };
}

function withShared(stored: Stored, given: Partial<Settings>): Stored {
  const { musicVolume } = withDefaults(stored.settings);
  const settings = { ...stored.settings, ...('volume' in given && { musicVolume }), ...given };
  return isDeepStrictEqual(settings, stored.settings) ? stored : { ...stored, settings };
}

function withOwn(stored: Stored, name: string, given: Partial<Settings>): Stored {
  const own = profileIn(stored, name)?.settings ?? {};
  const settings = { ...own, ...given };
  return isDeepStrictEqual(settings, own) ? stored : withProfile(stored, name, { settings });
}

/** `activeName` gives nobody for a player who has gone from players.ini. */
export function createSettings(
  file: SettingsFile,
  activeName: () => string | undefined = () => file.read().activePlayer,
): SettingsService {
  function get(): Settings {
    const name = activeName();
    const stored = file.read();
    return { ...withDefaults(stored.settings), ...profileIn(stored, name)?.settings };
  }
  return {
    get,
    patch(patch) {
      const checked = Object.entries(v.parse(settingsPatchSchema, patch));
      const given = checked.filter(([, value]) => value !== undefined);
      const name = activeName();
      const isOwn = ([key]: [string, unknown]): boolean =>
        name !== undefined && PERSONAL_SETTINGS.some((personal) => personal === key);
      const own = Object.fromEntries(given.filter(isOwn));
      const shared = Object.fromEntries(given.filter((entry) => !isOwn(entry)));
      file.update((stored) =>
        withShared(name === undefined ? stored : withOwn(stored, name, own), shared),
      );
      return get();
    },
    bounds: () => file.read().bounds,
    rememberBounds(given) {
      const bounds = v.parse(boundsSchema, given);
      const text = JSON.stringify(bounds);
      file.update((stored) =>
        JSON.stringify(stored.bounds) === text ? stored : { ...stored, bounds },
      );
    },
  };
}
