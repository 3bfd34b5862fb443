import { checkNewName } from '../../core/names';
import { fail, ok, type Result } from '../../core/result';
import type { RemoveProblem, RenameProblem, ScoreRow } from '../../preload/payloads/files';
import { withoutItem, type Sheet } from '../formats/format';
import type { PlayerSection } from '../formats/players';
import { joinPair, pairIn, pairKey, type SaveSection } from '../formats/saves';
import { rowKey } from '../formats/scores';
import type { DataFolder } from '../storage/data-folder';
import type { Files } from './files';
import { defaultAvatar } from './players';
import type { ProgressService } from './progress';

export interface Renaming {
  /** Gives the new name as it is stored. */
  rename(from: string, typed: string): Result<string, RenameProblem>;
  remove(name: string): Result<undefined, RemoveProblem>;
  /** Carries on with a change that a crash or a fault cut short. */
  settle(): void;
}

/** With `to` as `null`, the player is deleted. Making a move twice is the same as once. */
interface Move {
  from: string;
  to: string | null;
}

/** Replaces each affected item in its place, or with a `null` name removes it. */
function moveItems<Item>(
  sheet: Sheet<Item>,
  { to }: Move,
  affected: (item: Item) => boolean,
  renamed: (item: Item, to: string) => [key: string, item: Item],
): Sheet<Item> {
  const entries = [...sheet.items];
  const leaving = entries.filter(([, item]) => affected(item));
  if (leaving.length === 0) return sheet;
  if (to === null) return leaving.reduce((rest, [key]) => withoutItem(rest, key), sheet);
  const moved = entries.map(([key, item]) =>
    affected(item) ? renamed(item, to) : ([key, item] as const),
  );
  return { lossy: sheet.lossy, items: new Map(moved) };
}

function moveScores(sheet: Sheet<ScoreRow>, move: Move): Sheet<ScoreRow> {
  return moveItems(
    sheet,
    move,
    ({ name }) => name === move.from,
    (row, name) => [rowKey({ ...row, name }), { ...row, name }],
  );
}

function movePlayer(sheet: Sheet<PlayerSection>, move: Move): Sheet<PlayerSection> {
  return moveItems(
    sheet,
    move,
    ({ name }) => name === move.from,
    ({ record, kept }, name) => [name, { name, kept, record: record && { ...record, name } }],
  );
}

/** Unreadable saves follow too, so that they belong to the right player once mended. */
function moveSaves(sheet: Sheet<SaveSection>, move: Move): Sheet<SaveSection> {
  return moveItems(
    sheet,
    move,
    ({ name }) => pairIn(name)?.includes(move.from) ?? false,
    ({ name, record, kept }, to) => {
      const swap = (player: string): string => (player === move.from ? to : player);
      const [a = '', b = ''] = pairIn(name)?.map(swap) ?? [];
      const section: SaveSection = {
        name: joinPair([a, b]),
        record: record && { ...record, x: swap(record.x), o: swap(record.o) },
        kept: kept.map(([key, value]) => [key, key.toLowerCase() === 'x' ? swap(value) : value]),
      };
      return [pairKey(a, b), section];
    },
  );
}

export function createRenaming(
  folder: DataFolder,
  { journal, players, saves, scores, settings }: Files,
  progress: ProgressService,
): Renaming {
  let applied = false;

  function moveSettings({ from, to }: Move): void {
    settings.update((stored) => {
      const own = stored.avatars.find(({ name }) => name === from);
      const avatars = stored.avatars.filter(({ name }) => name !== from && (!own || name !== to));
      if (to !== null && !avatars.some(({ name }) => name === to)) {
        avatars.push({ name: to, avatar: own?.avatar ?? defaultAvatar(from) });
      }
      const activePlayer = stored.activePlayer === from ? (to ?? undefined) : stored.activePlayer;
      return { ...stored, avatars, activePlayer };
    });
  }

  function settle(): void {
    const move = journal.read().renaming;
    if (!move) return;
    if (!applied) {
      applied = true;
      progress.rename(move.from, move.to);
      scores.update((sheet) => moveScores(sheet, move));
      saves.update((sheet) => moveSaves(sheet, move));
      moveSettings(move);
      players.update((sheet) => movePlayer(sheet, move));
      folder.changed();
    }
    if (folder.files.some((file) => file.unsaved)) return;
    journal.update((state) => ({ ...state, renaming: undefined }));
    applied = false;
  }

  function start(move: Move): Result<undefined, RemoveProblem> {
    if (!players.read().items.get(move.from)?.record) return fail('unknown');
    if (!folder.inOrder()) return fail('blocked');
    journal.update((state) => ({ ...state, renaming: move }));
    settle();
    return ok(undefined);
  }

  /** A name with only a score or a save would have them mixed with the renamed player's. */
  function inUse(name: string): boolean {
    return (
      players.read().items.has(name) ||
      [...scores.read().items.values()].some((row) => row.name === name) ||
      [...saves.read().items.values()].some((save) => pairIn(save.name)?.includes(name))
    );
  }

  return {
    settle,
    remove: (name) => start({ from: name, to: null }),
    rename(from, typed) {
      const checked = checkNewName(typed);
      if (!checked.ok || checked.value === from) return checked;
      if (inUse(checked.value)) return fail('taken');
      const started = start({ from, to: checked.value });
      return started.ok ? checked : started;
    },
  };
}
