import type { ScoreRow } from '../../preload/payloads/files';
import type { Sheet } from '../formats/format';
import { COUNTS, type PlayerSection } from '../formats/players';
import type { SaveSection } from '../formats/saves';
import type { Parts } from '../storage/loss';

// How what went from each text file is named, and joined with what has been played since.

function sheetParts<Item>(
  rules: Pick<Parts<Sheet<Item>, Item>, 'label' | 'combine'>,
): Parts<Sheet<Item>, Item> {
  return { ...rules, split: ({ items }) => items, join: (sheet, items) => ({ ...sheet, items }) };
}

export const playerParts = sheetParts<PlayerSection>({
  label: ({ record }) => record?.name,
  combine(lost, now, left) {
    if (!lost.record || !now.record) return lost.record ? lost : now;
    const record = { ...lost.record, firstTime: lost.record.firstTime && now.record.firstTime };
    for (const count of COUNTS) {
      record[count] += Math.max(0, now.record[count] - (left?.record?.[count] ?? 0));
    }
    return { ...lost, record };
  },
});

export const saveParts = sheetParts<SaveSection>({
  label: ({ record }) => record && `${record.x} – ${record.o}`,
  // A pair has one save, and a new game replaces the old one.
  combine: (lost, now) => (now.record ? now : lost),
});

export const scoreParts = sheetParts<ScoreRow>({
  label: ({ name }) => name,
  combine: (lost, now) => (now.score > lost.score ? now : lost),
});

/** For a store that is one thing, and can only go as a whole. */
export function wholeParts<State>(
  empty: State,
  combine: (earlier: State, later: State) => State,
): Parts<State, State> {
  return {
    split: (state) => new Map(state === empty ? [] : [['', state]]),
    join: (state, parts) => parts.get('') ?? state,
    label: () => undefined,
    combine,
  };
}
