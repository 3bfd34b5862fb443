import { botNamed } from '../../core/names';
import { CLASSIC, EMPTY, validRules } from '../../core/tictactoe/board';
import { judgeTurns, rulesOf, type SavedMatch } from '../../core/tictactoe/saved-match';
import type { Problem } from '../../preload/payloads/notice';
import { nameInFile, textFormat, type Parsed } from './format';
import {
  DEFAULTS,
  lendDefaults,
  pairsOf,
  parseIni,
  problemIn,
  writeIni,
  type Pairs,
  type Section,
} from './ini';
import { EXTRA_KEYS, readExtras, writeExtras } from './save-extras';
import { bareValue, hasRemark, readWhole } from './values';

/** A section of saves.ini. One with no record could not be read, and keeps all its keys. */
export interface SaveSection {
  name: string;
  record?: SavedMatch;
  kept: Pairs;
}

const KNOWN_KEYS = ['x', 'turns', 'size', 'line', ...EXTRA_KEYS];

/** The same for a pair in either order. No name holds a line break. */
export function pairKey(a: string, b: string): string {
  return a < b ? `${a}\n${b}` : `${b}\n${a}`;
}

export function sectionOf(match: SavedMatch, earlier?: SaveSection): SaveSection {
  const { x, o } = match;
  const name = earlier?.name === joinPair([o, x]) ? earlier.name : joinPair([x, o]);
  return { name, record: match, kept: earlier?.record ? earlier.kept : [] };
}

function readName(text: string): string | undefined {
  const name = nameInFile(text);
  return name && (botNamed(name) ?? name);
}

/** players.ini may hold a name with a comma, which a header spells with two. */
export const joinPair = (names: string[]): string =>
  names.map((name) => name.replaceAll(',', ',,')).join(',');

export function pairIn(header: string): [string, string] | undefined {
  const names = header.replaceAll(',,', '\n').split(',');
  const [a, b] = names.map((name) => readName(name.replaceAll('\n', ',')));
  return names.length === 2 && a && b && a !== b ? [a, b] : undefined;
}

/** Marks as people type them: in either case or alphabet, with `0` for O, perhaps spaced out. */
function tidyTurns(text: string): string {
  return text
    .toUpperCase()
    .replace(/[\s,/|()[\]'"]/g, '')
    .replace(/[0\u041E]/g, 'O')
    .replace(/[\u0425×]/g, 'X')
    .replace(/[_.–—]/g, EMPTY);
}

function readBoard(section: Section): Omit<SavedMatch, 'x' | 'o'> | Problem {
  const { entries } = section;
  const stated: Pick<SavedMatch, 'size' | 'line'> = {};
  for (const key of ['size', 'line'] as const) {
    const entry = entries.get(key);
    if (entry) stated[key] = readWhole(bareValue(entry.value)) ?? NaN;
  }
  const rules = rulesOf(stated);
  if (!validRules(rules)) {
    return problemIn(section, 'rules', entries.get('size') ?? entries.get('line'));
  }
  const entry = entries.get('turns');
  if (!entry) return problemIn(section, 'no-turns');
  const turns = tidyTurns(bareValue(entry.value)) || EMPTY.repeat(rules.size * rules.size);
  if (/[1-9]/.test(turns)) return problemIn(section, 'move-list', entry);
  const judged = judgeTurns(turns, rules);
  if (!judged.ok) return problemIn(section, judged.code, entry);
  return rules.size === CLASSIC.size ? { turns } : { turns, ...rules };
}

function readSave(section: Section): { item: SaveSection; lossy: boolean } | Problem {
  const pair = pairIn(section.name);
  if (!pair || pair.every(botNamed)) return problemIn(section, 'pair');
  const board = readBoard(section);
  if ('code' in board) return board;

  const entry = section.entries.get('x');
  const written = entry?.value ?? '';
  // A name may itself hold quotes or ` #`, so it is first taken whole.
  const x = [written, bareValue(written)].map(readName).find((name) => name && pair.includes(name));
  if (!x) return problemIn(section, 'x', entry);

  const { extras, garbled } = readExtras(section);
  const remarked = KNOWN_KEYS.some((key) => {
    const value = section.entries.get(key)?.value ?? '';
    return value !== x && hasRemark(value);
  });
  const record = { x, o: x === pair[0] ? pair[1] : pair[0], ...board, ...extras };
  return { item: { name: joinPair(pair), record, kept: [] }, lossy: garbled || remarked };
}

function parse(lines: string[]): Parsed<SaveSection> {
  const identify = (header: string): string => {
    const pair = pairIn(header);
    return pair ? pairKey(...pair) : header;
  };
  const { items: sections, problems, ...scan } = parseIni(lines, identify);
  const items = new Map<string, SaveSection>();
  const withDefaults = lendDefaults(sections, KNOWN_KEYS);
  let { lossy } = scan;
  for (const [key, section] of sections) {
    const read = key === DEFAULTS ? null : readSave(withDefaults(section));
    if (read && 'item' in read) {
      items.set(key, { ...read.item, kept: pairsOf(section, KNOWN_KEYS) });
      lossy ||= read.lossy;
    } else {
      items.set(key, { name: section.name, kept: pairsOf(section) });
      if (read) problems.push(read);
    }
  }
  return { items, problems, lossy };
}

function pairsToWrite({ record, kept }: SaveSection): Pairs {
  if (!record) return kept;
  const { size, line } = rulesOf(record);
  const pairs: Pairs = [
    ['X', record.x],
    ['turns', record.turns],
  ];
  if (size !== CLASSIC.size) pairs.push(['size', String(size)], ['line', String(line)]);
  return [...pairs, ...writeExtras(record), ...kept];
}

/** saves.ini, by `pairKey`. */
export const savesFormat = textFormat(
  parse,
  (items) => writeIni(items.map((item) => ({ name: item.name, pairs: pairsToWrite(item) }))),
  (item) => item.record !== undefined,
);
