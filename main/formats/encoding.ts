import { isUtf8 } from 'node:buffer';

export interface Decoded {
  text: string;
  /** The code page was inferred from the words, so the bytes are worth keeping. */
  guessed: boolean;
}

const UTF8_BOM = Buffer.of(0xef, 0xbb, 0xbf);

/** Runs of bytes that are letters in either code page, seen as Latin-1. */
const WORD = /[A-Za-z\x8a\x8c\x8e\x9a\x9c\x9e\x9f\xa8\xaa\xaf\xb2\xb3\xb8\xba\xbf-\xff]+/g;

/** Russian words have no ASCII letters; Western accents sit among them, seldom three in a row. */
function looksCyrillic(lines: readonly string[]): boolean {
  let lead = 0;
  for (const line of lines) {
    for (const [word] of line.matchAll(WORD)) {
      if (!/[\x80-\xff]/.test(word)) continue;
      if (/[A-Za-z]/.test(word) && !/[\x80-\xff]{3}/.test(word)) lead -= 2;
      else lead += Math.min(word.length, 3);
    }
  }
  return lead > 0;
}

/** Line by line, because a console game may have added its own lines to a UTF-8 file. */
function decodeLegacy(bytes: Buffer): string {
  const lines = bytes.toString('latin1').split(/(?<=[\r\n])/);
  const isLegacy = (line: string): boolean =>
    /[\x80-\xff]/.test(line) && !isUtf8(Buffer.from(line, 'latin1'));
  const legacy = new TextDecoder(
    looksCyrillic(lines.filter(isLegacy)) ? 'windows-1251' : 'windows-1252',
  );
  const decodeLine = (line: string): string => {
    if (!/[\x80-\xff]/.test(line)) return line;
    const raw = Buffer.from(line, 'latin1');
    // Without `stream`, Node 20 takes Windows-1252 for Latin-1 and garbles Š, Œ and ’.
    return isUtf8(raw) ? raw.toString() : legacy.decode(raw, { stream: true });
  };
  return lines.map(decodeLine).join('');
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
