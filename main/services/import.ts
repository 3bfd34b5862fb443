import { isDeepStrictEqual } from 'node:util';
import { MAX_TEXT_BYTES } from '../../core/file-limits';
import { botNamed } from '../../core/names';
import type { ScoreRow } from '../../preload/payloads/files';
import type {
  FileKind,
  ImportOutline,
  ImportPreview,
  ImportRefusal,
  OfferedFile,
} from '../../preload/payloads/transfer';
import type { Sheet } from '../formats/format';
import { canHeadSection } from '../formats/ini';
import { kindFromContent, kindFromName } from '../formats/kinds';
import { newPlayer, type PlayerSection } from '../formats/players';
import type { SaveSection } from '../formats/saves';
import type { DataFile } from '../storage/data-file';
import type { DataFolder } from '../storage/data-folder';
import type { Files } from './files';
import { excerpt, explainMerge, mergeSources } from './import-plan';
import { merge, type Rules } from './merge';
import { asTable, type ScoresService } from './scores';

export interface Importer {
  /** What `apply` will do with the same files and the same `replace`. */
  outline(files: OfferedFile[], replace: boolean): ImportOutline;
  preview(files: OfferedFile[]): ImportPreview[];
  /**
   * Adds what is new. A conflict keeps what is here unless `replace` is set. Tells whether it
   * is all on disk.
   */
  apply(files: OfferedFile[], replace: boolean, addPlayers?: boolean): boolean;
}

const SCORES: Rules<ScoreRow> = { recordOf: (row) => row, fit: asTable };
const SAVES: Rules<SaveSection> = { recordOf: ({ record }) => record };
const PLAYERS: Rules<PlayerSection> = {
  recordOf: ({ record }) => record,
  // People give their name on first launch, and only then bring their old statistics.
  isBlank: ({ name, record, kept }) =>
    kept.length === 0 && isDeepStrictEqual(record, newPlayer(name)),
};

/** A file, and its place among those offered. */
type Opened = { file: string; at: number } & (
  { kind: FileKind; bytes: Buffer } | { refusal: ImportRefusal }
);

/** The import of every file of one kind. */
interface Part<Item> {
  previews: { at: number; preview: ImportPreview }[];
  offered: Item[];
  after: Sheet<Item>;
  /** Tells whether it is on disk. */
  apply(): boolean;
}

function open({ name: file, content }: OfferedFile, at: number): Opened {
  if (typeof content === 'string') return { file, at, refusal: content };
  if (content.length > MAX_TEXT_BYTES) return { file, at, refusal: 'too-large' };
  const bytes = Buffer.from(content);
  const kind = kindFromName(file) ?? kindFromContent(bytes);
  return kind ? { file, at, kind, bytes } : { file, at, refusal: 'unknown-kind' };
}

function hasRoom<Item>({ format }: DataFile<Sheet<Item>>, sheet: Sheet<Item>): boolean {
  const bytes = Buffer.from(format.write(sheet));
  return bytes.length <= format.maxBytes && (format.fits?.(sheet, bytes) ?? true);
}

function planPart<Item>(
  { kind, target, rules }: { kind: FileKind; target: DataFile<Sheet<Item>>; rules: Rules<Item> },
  opened: Opened[],
  replace: boolean,
): Part<Item> {
  const mine = target.read();
  const sources = opened.flatMap((one) =>
    'kind' in one && one.kind === kind ? { ...one, ...target.format.read(one.bytes) } : [],
  );
  const after = mergeSources(rules, mine, sources, replace);
  const fits = after === mine || hasRoom(target, after);
  const plans = fits ? explainMerge(rules, { mine, after }, sources, replace) : [];
  const taken = fits ? sources : [];
  return {
    previews: sources.map(({ file, at }, index) => {
      const plan = plans[index];
      return {
        at,
        preview: plan ? { file, plan: { kind, ...plan } } : { file, refusal: 'no-room' },
      };
    }),
    offered: taken.flatMap(({ state }) => [...state.items.values()]),
    after: fits ? after : mine,
    apply: () =>
      taken.length === 0 ||
      // The file may be edited by hand while the write is waiting.
      target.bringIn((now) => (now === mine ? after : mergeSources(rules, now, taken, replace))),
  };
}

interface Plan {
  scores: Part<ScoreRow>;
  players: Part<PlayerSection>;
  saves: Part<SaveSection>;
  previews: ImportPreview[];
  strangers: string[];
}

function planImport(files: Files, offered: OfferedFile[], replace: boolean): Plan {
  const opened = offered.map(open);
  const scores = planPart({ kind: 'scores', target: files.scores, rules: SCORES }, opened, replace);
  const players = planPart(
    { kind: 'players', target: files.players, rules: PLAYERS },
    opened,
    replace,
  );
  const saves = planPart({ kind: 'saves', target: files.saves, rules: SAVES }, opened, replace);

  const refused = opened.flatMap(({ file, at, ...rest }) =>
    'refusal' in rest ? { at, preview: { file, refusal: rest.refusal } } : [],
  );
  const previews = [...refused, ...scores.previews, ...players.previews, ...saves.previews]
    .sort((a, b) => a.at - b.at)
    .map(({ preview }) => preview);
  const named = new Set([
    ...scores.offered.map(({ name }) => name),
    ...saves.offered.flatMap(({ record }) => (record ? [record.x, record.o] : [])),
  ]);
  const strangers = [...named].filter(
    (name) => !players.after.items.has(name) && !botNamed(name) && canHeadSection(name),
  );
  const roomForAll =
    strangers.length === 0 || hasRoom(files.players, withPlayers(players.after, strangers));
  return { scores, players, saves, previews, strangers: roomForAll ? strangers : [] };
}

function withPlayers(sheet: Sheet<PlayerSection>, names: string[]): Sheet<PlayerSection> {
  const items = new Map(names.map((name) => [name, { name, record: newPlayer(name), kept: [] }]));
  return merge(PLAYERS, sheet, { items, lossy: false }, false);
}

export function createImporter(folder: DataFolder, files: Files, table?: ScoresService): Importer {
  function outline(offered: OfferedFile[], replace: boolean): ImportOutline {
    const { previews, strangers } = planImport(files, offered, replace);
    return { previews, strangers: excerpt(strangers) };
  }

  return {
    outline,
    preview: (offered) => outline(offered, false).previews,
    apply(offered, replace, addPlayers = false) {
      const { scores, players, saves, strangers } = planImport(files, offered, replace);
      // A row that leaves the table, or never gets in, is still somebody's best.
      if (scores.offered.length > 0) table?.see([...table.rows(), ...scores.offered]);
      const saved = [players, scores, saves].map((part) => part.apply());
      if (addPlayers && strangers.length > 0) {
        files.players.update((sheet) => withPlayers(sheet, strangers));
        files.players.flush();
        saved.push(!files.players.unsaved);
      }
      folder.changed();
      return saved.every(Boolean);
    },
  };
}
