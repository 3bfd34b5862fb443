// Remakes assets/app-icon/ from assets/icon.svg. The results are committed, because
// electron-builder would download a converter to make them.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findOnPath, ROOT } from './setup/commands.js';

const SOURCE = join(ROOT, 'assets', 'icon.svg');
const FOLDER = join(ROOT, 'assets', 'app-icon');
const LINUX_SIZES = [16, 24, 32, 48, 64, 128, 256, 512];
const WINDOWS_SIZES = [16, 24, 32, 48, 64, 256];
const MAC_SIZES = { ic11: 32, ic12: 64, ic07: 128, ic08: 256, ic09: 512, ic10: 1024 };
/** Icons in the Dock leave this much of each side clear. */
const MAC_MARGIN = 0.06;

function render(size: number, margin = 0): Buffer {
  const inset = Math.round(size * margin);
  const inner = size - 2 * inset;
  const frame = { 'page-width': size, 'page-height': size, left: inset, top: inset };
  const options = Object.entries({ width: inner, height: inner, ...frame });
  return execFileSync('rsvg-convert', [...options.map(([key, px]) => `--${key}=${px}`), SOURCE]);
}

/** A header, a 16-byte entry for each picture, then the PNG files. */
function ico(): Buffer {
  const index = Buffer.alloc(6 + 16 * WINDOWS_SIZES.length);
  index.writeUInt16LE(1, 2);
  index.writeUInt16LE(WINDOWS_SIZES.length, 4);
  let offset = index.length;
  const pictures = WINDOWS_SIZES.map((size, place) => {
    const png = render(size);
    const entry = index.subarray(6 + 16 * place);
    entry.fill(size % 256, 0, 2);
    entry.writeUInt16LE(1, 4);
    entry.writeUInt16LE(32, 6);
    entry.writeUInt32LE(png.length, 8);
    entry.writeUInt32LE(offset, 12);
    offset += png.length;
    return png;
  });
  return Buffer.concat([index, ...pictures]);
}

/** Nested blocks, each a four-letter type, its whole length and its content. */
function icns(): Buffer {
  const block = (type: string, content: Buffer): Buffer => {
    const header = Buffer.alloc(8, type);
    header.writeUInt32BE(8 + content.length, 4);
    return Buffer.concat([header, content]);
  };
  const pictures = Object.entries(MAC_SIZES).map(([type, size]) =>
    block(type, render(size, MAC_MARGIN)),
  );
  return block('icns', Buffer.concat(pictures));
}

if (!findOnPath(process.platform === 'win32' ? 'rsvg-convert.exe' : 'rsvg-convert')) {
  console.error('This needs rsvg-convert, from librsvg (in Debian, librsvg2-bin).');
  process.exit(1);
}
mkdirSync(FOLDER, { recursive: true });
for (const size of LINUX_SIZES) writeFileSync(join(FOLDER, `${size}x${size}.png`), render(size));
writeFileSync(join(FOLDER, 'icon.ico'), ico());
writeFileSync(join(FOLDER, 'icon.icns'), icns());
