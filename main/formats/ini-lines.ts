import type { Problem } from '../../preload/payloads/notice';
import { nameInFile, problemAt } from './format';

export interface Entry {
  /** As it was spelled. */
  key: string;
  value: string;
  line: number;
}

/** One header and the keys under it. */
interface Block {
  name: string;
  line: number;
  entries: Entry[];
  /** Lines in it that are neither keys nor comments. */
  junk: Entry[];
}

interface Scan {
  blocks: Block[];
  problems: Problem[];
  lossy: boolean;
}

const isComment = (text: string): boolean => text.startsWith('#') || text.startsWith(';');

/** As in configparser, the name runs to the last bracket; a comment may hold brackets too. */
function readHeader(text: string): { name?: string; rest: string } {
  const commented = text.search(/\]\s+[#;]/);
  const end = text.endsWith(']') && commented < 0 ? text.length - 1 : commented;
  const close = end < 0 ? text.lastIndexOf(']') : end;
  if (close < 0) return { rest: text };
  return { name: nameInFile(text.slice(1, close)), rest: text.slice(close + 1).trim() };
}

function readEntry(text: string, line: number): Entry | undefined {
  const split = text.search(/[=:]/);
  if (split < 1 || /[^\P{Cc}\t]/u.test(text)) return undefined;
  return { key: text.slice(0, split).trimEnd(), value: text.slice(split + 1).trimStart(), line };
}

/** Sorts lines into headers, keys, comments and junk, by the rules of Python's configparser. */
export function scanLines(lines: readonly string[]): Scan {
  const scan: Scan = { blocks: [], problems: [], lossy: false };
  let block: Block | undefined;
  let keys = new Set<string>();
  let open: { entry: Entry; indent: number } | undefined;
  // Keys under a header that could not be read belong to nobody, least of all the player above.
  let headerLost = false;

  const report = (...problem: Parameters<typeof problemAt>): void => {
    scan.problems.push(problemAt(...problem));
    scan.lossy = true;
  };

  lines.forEach((raw, index) => {
    const text = raw.trim();
    const line = index + 1;
    if (text === '') return;
    if (isComment(text)) {
      scan.lossy = true;
      return;
    }
    const indent = raw.length - raw.trimStart().length;
    const entry = readEntry(text, line);

    if (text.startsWith('[') || (!entry && text.endsWith(']'))) {
      const { name, rest } = text.startsWith('[')
        ? readHeader(text)
        : { name: undefined, rest: '' };
      open = undefined;
      keys = new Set();
      block = name === undefined ? undefined : { name, line, entries: [], junk: [] };
      headerLost = !block;
      if (!block) return report(line, 'header', text);
      scan.blocks.push(block);
      if (isComment(rest)) scan.lossy = true;
      else if (rest !== '') block.junk.push({ key: '', value: rest, line });
    } else if (!block) {
      if (!headerLost) report(line, entry ? 'no-section' : 'line', text);
    } else if (entry) {
      const key = entry.key.toLowerCase();
      const bare = keys.has(key) ? block.junk.pop() : undefined;
      if (bare) {
        // The keys start again after a stray line: that was a name without its brackets.
        block.entries = block.entries.filter((earlier) => earlier.line < bare.line);
        block = open = undefined;
        headerLost = true;
        return report(bare.line, 'header', bare.value);
      }
      keys.add(key);
      block.entries.push(entry);
      open = { entry, indent };
    } else if (open && indent > open.indent && !/\p{Cc}/u.test(text)) {
      open.entry.value += `\n${text}`;
    } else {
      block.junk.push({ key: '', value: text, line });
      open = undefined;
    }
  });

  for (const { junk } of scan.blocks) {
    for (const { line, value } of junk) report(line, 'line', value);
  }
  return scan;
}
