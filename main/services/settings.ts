import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { GAMES } from '../../core/games';
import { AVATARS, DEFAULT_SETTINGS, LANGUAGES, type Settings } from '../../core/settings';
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

const avatarSchema = v.object({ name: v.string(), avatar: v.picklist(AVATARS) });

interface Stored {
  /** Only what the player has changed. */
  settings: Partial<Settings>;
  bounds?: WindowBounds;
  activePlayer?: string;
  avatars: v.InferOutput<typeof avatarSchema>[];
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
  const given = take('settings', fields, stored.settings) ?? {};
  const settings = Object.entries(settingsPatchSchema.entries)
    .map(([key, schema]) => [key, take<unknown>(key, schema, given[key])] as const)
    .filter(([, value]) => value !== undefined);
  const avatars = take('avatars', list, stored.avatars) ?? [];
  return {
    settings: Object.fromEntries(settings),
    bounds: take('bounds', boundsSchema, stored.bounds),
    activePlayer: take('activePlayer', v.string(), stored.activePlayer),
    avatars: avatars.flatMap((entry) => take('avatars', avatarSchema, entry) ?? []),
    bad: [...bad],
  };
}

/** What has been chosen since wins. */
function combine(earlier: Stored, later: Stored): Stored {
  const avatars = new Map([...earlier.avatars, ...later.avatars].map((one) => [one.name, one]));
  return {
    ...later,
    settings: { ...earlier.settings, ...later.settings },
    activePlayer: later.activePlayer ?? earlier.activePlayer,
    avatars: [...avatars.values()],
  };
}

export type SettingsFile = DataFile<Stored>;

export function openSettingsFile(folder: DataFolder, openStore: OpenStore): SettingsFile {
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
      replace: storeWriter(openStore),
      parts: wholeParts(EMPTY, combine),
      badValues: ({ bad = [] }) => bad,
    },
  );
}

export interface SettingsService {
  get(): Settings;
  patch(patch: Partial<Settings>): Settings;
  bounds(): WindowBounds | undefined;
  rememberBounds(bounds: WindowBounds): void;
}

/** Settings from before there was music have one volume, and a silenced app must stay silent. */
function withDefaults(stored: Partial<Settings>): Settings {
  const musicVolume = stored.volume ?? DEFAULT_SETTINGS.musicVolume;
  return { ...DEFAULT_SETTINGS, musicVolume, ...stored };
}

export function createSettings(file: SettingsFile): SettingsService {
  const get = (): Settings => withDefaults(file.read().settings);
  return {
    get,
    patch(patch) {
      const checked = Object.entries(v.parse(settingsPatchSchema, patch));
      const given = Object.fromEntries(checked.filter(([, value]) => value !== undefined));
      file.update((stored) => {
        const { musicVolume } = withDefaults(stored.settings);
        const settings = {
          ...stored.settings,
          ...('volume' in given && { musicVolume }),
          ...given,
        };
        return isDeepStrictEqual(settings, stored.settings) ? stored : { ...stored, settings };
      });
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
