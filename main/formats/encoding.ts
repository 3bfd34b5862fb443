import { isUtf8 } from 'node:buffer';

export interface Decoded {
  text: string;
  /** The code page was inferred from the words, so the bytes are worth keeping. */
  guessed: boolean;
}

const UTF8_BOM = Buffer.of(0xef, 0xbb, 0xbf);

const LINE = /[^\r\n]+/g;

/** Runs of bytes that are letters in either code page, seen as Latin-1. */
const WORD = /[A-Za-z\x8a\x8c\x8e\x9a\x9c\x9e\x9f\xa8\xaa\xaf\xb2\xb3\xb8\xba\xbf-\xff]+/g;

/** Russian words have no ASCII letters; Western accents sit among them, seldom three in a row. */
function looksCyrillic(latin1: string): boolean {
  let lead = 0;
  for (const [word] of latin1.matchAll(WORD)) {
    if (!/[\x80-\xff]/.test(word)) continue;
    if (/[A-Za-z]/.test(word) && !/[\x80-\xff]{3}/.test(word)) lead -= 2;
    else lead += Math.min(word.length, 3);
  }
  return lead > 0;
}

function asUtf8(latin1: string): string | undefined {
  const bytes = /[\xc2-\xf4][\x80-\xbf]/.test(latin1) && Buffer.from(latin1, 'latin1');
  return bytes && isUtf8(bytes) ? bytes.toString() : undefined;
}

/** Line by line, because a console game may have added its own lines to a UTF-8 file. */
function decodeLegacy(bytes: Buffer): string {
  const latin1 = bytes.toString('latin1');
  const evidence = latin1.replace(LINE, (line) => (asUtf8(line) ? '' : line));
  const decoder = new TextDecoder(looksCyrillic(evidence) ? 'windows-1251' : 'windows-1252');
  // Without `stream`, Node 20 takes Windows-1252 for Latin-1 and garbles Š, Œ and ’.
  const legacy = decoder.decode(bytes, { stream: true });
  return latin1.replace(
    LINE,
    (line, at: number) => asUtf8(line) ?? legacy.slice(at, at + line.length),
  );
}

function utf16Order(bytes: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no byte order mark, it shows as ASCII with a zero beside each letter.
  const start = bytes.toString('latin1', 0, 512);
  const found = /(?:[ -~]\0){4}/.exec(start);
  if (!found) return undefined;
  return found.index % 2 === 0 ? 'utf-16le' : 'utf-16be';
}

export function decodeText(bytes: Buffer): Decoded {
  const order = utf16Order(bytes);
  if (order) return { text: new TextDecoder(order).decode(bytes), guessed: false };
  const body = bytes.subarray(0, 3).equals(UTF8_BOM) ? bytes.subarray(3) : bytes;
  if (isUtf8(body)) return { text: body.toString(), guessed: false };
  return { text: decodeLegacy(body), guessed: true };
}
