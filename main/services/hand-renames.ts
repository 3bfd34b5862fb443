import type { Sheet } from '../formats/format';
import type { PlayerSection } from '../formats/players';

export interface HandRename {
  from: string;
  to: string;
}

/** All that a section holds but for its name. */
const contentOf = ({ record, kept }: PlayerSection): string =>
  JSON.stringify([record && { ...record, name: '' }, kept]);

const hasPlayed = ({ record }: PlayerSection): boolean =>
  record !== undefined && record.wins + record.ties + record.fails > 0;

/** The people of `sheet` that `other` lacks, by what their sections hold. */
function onlyIn(
  sheet: Sheet<PlayerSection>,
  other: Sheet<PlayerSection>,
): Map<string, PlayerSection[]> {
  const groups = new Map<string, PlayerSection[]>();
  for (const section of sheet.items.values()) {
    if (!section.record || other.items.has(section.name)) continue;
    const group = groups.get(contentOf(section)) ?? [];
    groups.set(contentOf(section), group);
    group.push(section);
  }
  return groups;
}

/**
 * The names that an edit of players.ini changed: one went and one came, with statistics that no
 * other such section has. All newcomers have the same zeros, so for them it must be the only
 * change of names, and in the same place.
 */
export function findRenames(
  before: Sheet<PlayerSection>,
  after: Sheet<PlayerSection>,
): HandRename[] {
  const came = onlyIn(after, before);
  const [earlier, later] = [[...before.items.keys()], [...after.items.keys()]];
  const isOneInPlace =
    earlier.length === later.length &&
    earlier.filter((name, at) => name !== later[at]).length === 1;

  return [...onlyIn(before, after)].flatMap(([content, [old, ...alike]]) => {
    const [renamed, ...rivals] = came.get(content) ?? [];
    if (!old || !renamed || alike.length + rivals.length > 0) return [];
    return hasPlayed(old) || isOneInPlace ? { from: old.name, to: renamed.name } : [];
  });
}

/** A name that changes twice before it could be followed is one rename, or none. */
export function withRename(waiting: HandRename[], { from, to }: HandRename): HandRename[] {
  const earlier = waiting.find((rename) => rename.to === from);
  const joined = { from: earlier?.from ?? from, to };
  return [
    ...waiting.filter((rename) => rename !== earlier),
    ...(joined.from === to ? [] : [joined]),
  ];
}
