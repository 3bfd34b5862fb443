import type { ScoreRow } from '../../preload/payloads/files';
import { nameInFile, withItem, type Sheet } from '../formats/format';
import { rowKey, tableOf } from '../formats/scores';
import type { DataFile } from '../storage/data-file';

export type ScoresFile = DataFile<Sheet<ScoreRow>>;

export interface ScoresService {
  /** At most five rows, best first. */
  table(): ScoreRow[];
  /** Overwrites the row for that name and mode, even with a lower score. Gives the new table. */
  record(row: ScoreRow): ScoreRow[];
  /** Runs `action` once every score recorded so far is on disk, which may be at once. */
  whenSaved(action: () => void): void;
  /** Every row that the file holds now, also past the fifth. */
  rows(): ScoreRow[];
  /** Shows the listeners rows that the table may never hold, such as an import's. */
  see(rows: ScoreRow[]): void;
  onSeen(listener: (rows: ScoreRow[]) => void): void;
}

/** The sheet as the file will hold it: sorted, and cut to five. */
export function asTable({ items, lossy }: Sheet<ScoreRow>): Sheet<ScoreRow> {
  return { lossy, items: new Map(tableOf(items.values()).map((row) => [rowKey(row), row])) };
}

export function createScores(file: ScoresFile): ScoresService {
  const listeners: ((rows: ScoreRow[]) => void)[] = [];
  return {
    whenSaved: (action) => file.whenSaved(action),
    rows: () => [...file.read().items.values()],
    see: (rows) => listeners.forEach((listener) => listener(rows)),
    onSeen: (listener) => void listeners.push(listener),
    table: () => tableOf(file.read().items.values()),
    record({ name, mode, score }) {
      if (nameInFile(name) !== name || !Number.isSafeInteger(score) || score < 0) {
        throw new RangeError(`scores.txt cannot hold ${JSON.stringify({ name, score })}.`);
      }
      const row = { name, mode, score };
      const { items } = file.update((sheet) => asTable(withItem(sheet, rowKey(row), row)));
      return tableOf(items.values());
    },
  };
}
