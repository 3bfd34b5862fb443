import { isDeepStrictEqual } from 'node:util';
import { MAX_TEXT_BYTES } from '../../core/file-limits';
import type { ScoreRow } from '../../preload/payloads/files';
import type {
  Excerpt,
  FileKind,
  ImportPlan,
  ImportPreview,
  ImportRefusal,
  OfferedFile,
} from '../../preload/payloads/transfer';
import type { Sheet } from '../formats/format';
import { kindFromContent, kindFromName } from '../formats/kinds';
import { newPlayer, type PlayerSection } from '../formats/players';
import type { SaveSection } from '../formats/saves';
import type { DataFile } from '../storage/data-file';
import type { DataFolder } from '../storage/data-folder';
import type { Files } from './files';
import { compare, merge, type Rules } from './merge';
import { asTable } from './scores';

export interface Importer {
  preview(files: OfferedFile[]): ImportPreview[];
  /**
   * Adds what is new. A conflict keeps what is here unless `replace` is set. Tells whether it
   * is all on disk.
   */
  apply(files: OfferedFile[], replace: boolean): boolean;
}

const SCORES: Rules<ScoreRow> = { recordOf: (row) => row, fit: asTable };
const SAVES: Rules<SaveSection> = { recordOf: ({ record }) => record };
const PLAYERS: Rules<PlayerSection> = {
  recordOf: ({ record }) => record,
  // People give their name on first launch, and only then bring their old statistics.
  isBlank: ({ name, record, kept }) =>
    kept.length === 0 && isDeepStrictEqual(record, newPlayer(name)),
};

const ITEMS_SHOWN = 50;
const excerpt = <Item>(items: Item[]): Excerpt<Item> => ({
  first: items.slice(0, ITEMS_SHOWN),
  total: items.length,
});

interface Target {
  plan(bytes: Buffer): ImportPlan;
  apply(bytes: Buffer, replace: boolean): boolean;
}

function target<Item>(kind: FileKind, file: DataFile<Sheet<Item>>, rules: Rules<Item>): Target {
  return {
    plan(bytes) {
      const { state: theirs, problems } = file.format.read(bytes);
      const mine = file.read();
      const { items: after } = merge(rules, mine, theirs, false);
      const compared = compare(rules, mine, theirs);
      const having = (wanted: string): typeof compared =>
        compared.filter(({ status }) => status === wanted);
      const candidates = [...mine.items, ...having('new').map((c) => [c.key, c.item] as const)];
      return {
        kind,
        added: excerpt(having('new').flatMap(({ key, record }) => (after.has(key) ? record : []))),
        conflicts: excerpt(
          having('conflict').map((c) => ({ mine: c.ownRecord ?? null, theirs: c.record })),
        ),
        crowdedOut: excerpt(
          candidates.flatMap(([key, item]) => (after.has(key) ? [] : (rules.recordOf(item) ?? []))),
        ),
        unchanged: having('same').length,
        problems: excerpt(problems),
      };
    },
    apply(bytes, replace) {
      const { state: theirs } = file.format.read(bytes);
      file.update((mine) => merge(rules, mine, theirs, replace));
      return !file.unsaved;
    },
  };
}

export function createImporter(folder: DataFolder, files: Files): Importer {
  const targets = {
    scores: target('scores', files.scores, SCORES),
    players: target('players', files.players, PLAYERS),
    saves: target('saves', files.saves, SAVES),
  };

  function open({ name, content }: OfferedFile): { into: Target; bytes: Buffer } | ImportRefusal {
    if (typeof content === 'string') return content;
    if (content.length > MAX_TEXT_BYTES) return 'too-large';
    const bytes = Buffer.from(content);
    const kind = kindFromName(name) ?? kindFromContent(bytes);
    return kind ? { into: targets[kind], bytes } : 'unknown-kind';
  }

  return {
    preview: (offered) =>
      offered.map((file) => {
        const opened = open(file);
        return typeof opened === 'string'
          ? { file: file.name, refusal: opened }
          : { file: file.name, plan: opened.into.plan(opened.bytes) };
      }),
    apply(offered, replace) {
      const readable = offered.map(open).filter((opened) => typeof opened !== 'string');
      folder.changed();
      return readable.map(({ into, bytes }) => into.apply(bytes, replace)).every(Boolean);
    },
  };
}
