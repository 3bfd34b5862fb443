import ini from 'ini';
import { problemAt, type Parsed } from './format';
import { scanLines, type Entry } from './ini-lines';
import type { Problem, ProblemCode } from '../../preload/payloads/notice';

export interface Section {
  name: string;
  line: number;
  /** By lower-case key. */
  entries: Map<string, Entry>;
  junk: Entry[];
}

type Numbered = Section & { number: number };

export type Pairs = (readonly [key: string, value: string])[];

/** configparser lends this section's keys to every other section. */
export const DEFAULTS = 'DEFAULT';

// `ini` gives dots, quotes, brackets, `#`, `;`, `true` and `__proto__` meanings that these files
// do not have. So it sees every word behind a prefix, with those characters spelled in hex.
const PREFIX = '~';
const SPECIAL = /[~%[\]=;#\\."'\n\u2028\u2029]/g;
const hex = (character: string): string => character.charCodeAt(0).toString(16).padStart(4, '0');
const hide = (text: string): string => PREFIX + text.replace(SPECIAL, (found) => `%${hex(found)}`);
const reveal = (text: string): string =>
  text.replace(/~|%(\w{4})/g, (_, code?: string) =>
    code ? String.fromCharCode(parseInt(code, 16)) : '',
  );

/**
 * Sections whose names `identify` maps to the same text are one section. `ini` merges them and
 * their repeated keys; it is given numbers for names and values, which keeps order and lines.
 */
export function parseIni(
  lines: readonly string[],
  identify: (name: string) => string = (name) => name,
): Parsed<Section> {
  const { blocks, problems, lossy } = scanLines(lines);
  const items = new Map<string, Numbered>();
  const entries: Entry[] = [];
  const numbered: string[] = [];
  for (const { name, line, junk, entries: own } of blocks) {
    const id = identify(name);
    const section: Numbered = items.get(id) ?? {
      name,
      line,
      number: items.size,
      entries: new Map(),
      junk: [],
    };
    items.set(id, section);
    for (const stray of junk) section.junk.push(stray);
    numbered.push(`[${section.number}]`);
    for (const entry of own)
      numbered.push(`${hide(entry.key.toLowerCase())}=${entries.push(entry) - 1}`);
  }

  const merged = ini.parse(numbered.join('\n')) as Record<number, Record<string, string>>;
  let overridden = entries.length;
  for (const section of items.values()) {
    for (const number of Object.values(merged[section.number] ?? {})) {
      const entry = entries[Number(number)] as Entry;
      entry.value = entry.value.replaceAll('%%', '%');
      section.entries.set(entry.key.toLowerCase(), entry);
      overridden--;
    }
  }
  return { items, problems, lossy: lossy || overridden > 0 };
}

/** Gives a section as configparser sees it: with `[DEFAULT]`'s values for the `keys` it lacks. */
export function lendDefaults(
  sections: ReadonlyMap<string, Section>,
  keys: readonly string[],
): (section: Section) => Section {
  const lent = [...(sections.get(DEFAULTS)?.entries ?? [])]
    .filter(([id]) => keys.includes(id))
    .map(([id, entry]) => [id, { ...entry, line: 0 }] as const);
  return (section) =>
    lent.length === 0 ? section : { ...section, entries: new Map([...lent, ...section.entries]) };
}

export function pairsOf(section: Section, except: readonly string[] = []): Pairs {
  const kept = [...section.entries].filter(([id]) => !except.includes(id));
  return kept.map(([, { key, value }]) => [key, value]);
}

/** Points at an entry, or at the header when the trouble is a missing or a lent key. */
export function problemIn(section: Section, code: ProblemCode, entry?: Entry): Problem {
  const header = `[${section.name}]`;
  if (!entry) return problemAt(section.line, code, header);
  return problemAt(entry.line || section.line, code, `${header} ${entry.key} = ${entry.value}`);
}

export function writeIni(sections: readonly { name: string; pairs: Pairs }[]): string {
  const texts = sections.map(({ name, pairs }) => {
    const hidden = pairs.map(([key, value]) => {
      const pythonic = value.replaceAll('%', '%%').replaceAll('\n', '\n\t');
      return [hide(key), hide(pythonic)] as const;
    });
    const body = ini.stringify(Object.fromEntries(hidden), { whitespace: true, platform: 'linux' });
    return `[${name}]\n${reveal(body)}`;
  });
  return texts.join('\n');
}
