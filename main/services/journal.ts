import * as v from 'valibot';
import { COUNTS } from '../formats/players';
import { storeFormat } from '../formats/store';
import type { DataFile } from '../storage/data-file';
import type { DataFolder } from '../storage/data-folder';

const countSchema = v.object({
  id: v.string(),
  name: v.string(),
  count: v.picklist(COUNTS),
  /** The count without this game. It is missing while the player's section cannot be read. */
  before: v.optional(v.number()),
});
export type Count = v.InferOutput<typeof countSchema>;

const schema = v.object({
  /** The latest matches, so that a repeated report is known. */
  ids: v.array(v.string()),
  /** What players.ini and saves.ini are still owed. */
  counts: v.array(countSchema),
  removals: v.array(v.object({ x: v.string(), o: v.string(), turns: v.string() })),
  /** A change of name, or with `null` a deletion, that has not reached every file. */
  renaming: v.optional(v.object({ from: v.string(), to: v.nullable(v.string()) })),
});

/** Changes that span several files are written here first, so that a crash cannot halve them. */
export type Journal = DataFile<v.InferOutput<typeof schema>>;

export function openJournal(folder: DataFolder): Journal {
  const empty = { ids: [], counts: [], removals: [] };
  return folder.open('journal.json', storeFormat({ version: 1, schema, empty }), { leads: true });
}
