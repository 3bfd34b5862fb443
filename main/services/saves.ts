import { botNamed } from '../../core/names';
import { judgeTurns, rulesOf, type SavedMatch } from '../../core/tictactoe/saved-match';
import { nameInFile, withItem, withoutItem, type Sheet } from '../formats/format';
import { pairKey, sectionOf, type SaveSection } from '../formats/saves';
import type { DataFile } from '../storage/data-file';
import type { Journal } from './journal';
import type { MatchResult, Results } from './results';

export type SavesFile = DataFile<Sheet<SaveSection>>;

export interface SavesService {
  list(player: string): SavedMatch[];
  /** The pair may be given in either order. */
  find(a: string, b: string): SavedMatch | undefined;
  /** Replaces the pair's save. It throws for a position that could not be read back. */
  save(match: SavedMatch): void;
  discard(a: string, b: string): void;
  /**
   * Adds the result to each person, clears their `first_time` and removes the pair's save.
   * A second report of the same match does nothing, and gives `false`.
   */
  finish(result: MatchResult): boolean;
}

function checkPair({ x, o }: { x: string; o: string }): void {
  if (x === o || [x, o].every(botNamed) || [x, o].some((name) => nameInFile(name) !== name)) {
    throw new RangeError(`saves.ini cannot hold the pair ${JSON.stringify([x, o])}.`);
  }
}

function withSave(sheet: Sheet<SaveSection>, match: SavedMatch): Sheet<SaveSection> {
  const key = pairKey(match.x, match.o);
  const earlier = sheet.items.get(key);
  const { items } = withItem(sheet, key, sectionOf(match, earlier));
  // A pair has one section, so an unreadable one lives on only in the kept original.
  return { items, lossy: sheet.lossy || (earlier !== undefined && !earlier.record) };
}

/** Nothing is stored of a game with a player who `isStranger`. */
export function createSaves(
  file: SavesFile,
  journal: Journal,
  results: Results,
  isStranger: (name: string) => boolean = () => false,
): SavesService {
  return {
    list: (player) =>
      [...file.read().items.values()].flatMap(({ record }) =>
        record && (record.x === player || record.o === player) ? [record] : [],
      ),
    find: (a, b) => file.read().items.get(pairKey(a, b))?.record,

    save(given) {
      checkPair(given);
      const judged = judgeTurns(given.turns, rulesOf(given));
      if (!judged.ok) throw new RangeError(`Cannot save ${given.turns}: ${judged.code}.`);
      if ([given.x, given.o].some(isStranger)) return;
      const match = structuredClone(given);
      // The pair's last game may still be waiting to be removed; this one is not it.
      journal.update((state) => {
        const removals = state.removals.filter(
          ({ x, o }) => pairKey(x, o) !== pairKey(match.x, match.o),
        );
        return removals.length === state.removals.length ? state : { ...state, removals };
      });
      file.update((sheet) => withSave(sheet, match));
    },

    discard(a, b) {
      const key = pairKey(a, b);
      file.update((sheet) => (sheet.items.get(key)?.record ? withoutItem(sheet, key) : sheet));
    },

    finish(result) {
      checkPair(result);
      return ![result.x, result.o].some(isStranger) && results.finish(result);
    },
  };
}
