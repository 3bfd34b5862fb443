import type { ScoreRow } from '../../preload/payloads/files';
import { withoutItem, type Sheet } from '../formats/format';
import type { PlayerSection } from '../formats/players';
import { joinPair, pairIn, pairKey, type SaveSection } from '../formats/saves';
import { rowKey } from '../formats/scores';

/** With `to` as `null`, the player is deleted. Making a move twice is the same as once. */
export interface Move {
  from: string;
  to: string | null;
}

/**
 * Replaces each affected item in its place, or with a `null` name removes it. Of two that then
 * share a key, such as one player's scores under two names, the earlier stays.
 */
function moveItems<Item>(
  sheet: Sheet<Item>,
  { to }: Move,
  affected: (item: Item) => boolean,
  renamed: (item: Item, to: string) => [key: string, item: Item] | undefined,
): Sheet<Item> {
  const entries = [...sheet.items];
  const leaving = entries.filter(([, item]) => affected(item));
  if (leaving.length === 0) return sheet;
  if (to === null) return leaving.reduce((rest, [key]) => withoutItem(rest, key), sheet);
  const items = new Map<string, Item>();
  for (const entry of entries) {
    const moved = affected(entry[1]) ? renamed(entry[1], to) : entry;
    if (moved && !items.has(moved[0])) items.set(...moved);
  }
  return { items, lossy: sheet.lossy || items.size < entries.length };
}

export function moveScores(sheet: Sheet<ScoreRow>, move: Move): Sheet<ScoreRow> {
  return moveItems(
    sheet,
    move,
    ({ name }) => name === move.from,
    (row, name) => [rowKey({ ...row, name }), { ...row, name }],
  );
}

export function movePlayer(sheet: Sheet<PlayerSection>, move: Move): Sheet<PlayerSection> {
  return moveItems(
    sheet,
    move,
    ({ name }) => name === move.from,
    ({ record, kept }, name) => [name, { name, kept, record: record && { ...record, name } }],
  );
}

/** Unreadable saves follow too, so that they belong to the right player once mended. */
export function moveSaves(sheet: Sheet<SaveSection>, move: Move): Sheet<SaveSection> {
  return moveItems(
    sheet,
    move,
    ({ name }) => pairIn(name)?.includes(move.from) ?? false,
    ({ name, record, kept }, to) => {
      const swap = (player: string): string => (player === move.from ? to : player);
      const [a = '', b = ''] = pairIn(name)?.map(swap) ?? [];
      if (a === b) return undefined;
      const section: SaveSection = {
        name: joinPair([a, b]),
        record: record && { ...record, x: swap(record.x), o: swap(record.o) },
        kept: kept.map(([key, value]) => [key, key.toLowerCase() === 'x' ? swap(value) : value]),
      };
      return [pairKey(a, b), section];
    },
  );
}
