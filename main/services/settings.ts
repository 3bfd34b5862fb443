import * as v from 'valibot';
import { GAMES } from '../../core/games';
import { AVATARS, DEFAULT_SETTINGS, LANGUAGES, type Settings } from '../../core/settings';
import type { DataFile } from '../storage/data-file';
import type { DataFolder } from '../storage/data-folder';

const keyCode = v.pipe(v.string(), v.regex(/^\w{1,32}$/));

export const settingsPatchSchema = v.partial(
  v.object({
    language: v.nullable(v.picklist(LANGUAGES)),
    volume: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
    muted: v.boolean(),
    reducedMotion: v.nullable(v.boolean()),
    highContrast: v.boolean(),
    largeText: v.boolean(),
    slowHarvest: v.boolean(),
    showGhost: v.boolean(),
    coaching: v.boolean(),
    moveKeys: v.object({ up: keyCode, left: keyCode, down: keyCode, right: keyCode }),
    lastGame: v.picklist(GAMES),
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

const schema = v.object({
  /** Only what the player has changed. */
  settings: v.optional(settingsPatchSchema, {}),
  bounds: v.optional(boundsSchema),
  activePlayer: v.optional(v.string()),
  avatars: v.optional(v.array(v.object({ name: v.string(), avatar: v.picklist(AVATARS) })), []),
});

export type SettingsFile = DataFile<v.InferOutput<typeof schema>>;

export function openSettingsFile(folder: DataFolder): SettingsFile {
  return folder.store('settings', { version: 1, schema, empty: { settings: {}, avatars: [] } });
}

export interface SettingsService {
  get(): Settings;
  patch(patch: Partial<Settings>): Settings;
  bounds(): WindowBounds | undefined;
  rememberBounds(bounds: WindowBounds): void;
}

export function createSettings(file: SettingsFile): SettingsService {
  const get = (): Settings => ({ ...DEFAULT_SETTINGS, ...file.read().settings });
  return {
    get,
    patch(patch) {
      const checked = Object.entries(v.parse(settingsPatchSchema, patch));
      const given = Object.fromEntries(checked.filter(([, value]) => value !== undefined));
      file.update((stored) => ({ ...stored, settings: { ...stored.settings, ...given } }));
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
