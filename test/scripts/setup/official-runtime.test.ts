import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { downloadToCache } from '../../../scripts/setup/official-runtime.js';

async function downloadFrom(respond, silenceLimitMs) {
  const mirror = createServer((_, response) => respond(response)).listen(0, '127.0.0.1');
  const cache = mkdtempSync(join(tmpdir(), 'electron-cache-'));
  onTestFinished(() => {
    mirror.closeAllConnections();
    mirror.close();
    rmSync(cache, { recursive: true, force: true });
    vi.unstubAllEnvs();
  });
  await once(mirror, 'listening');
  // This spelling outranks every other way of naming a mirror.
  vi.stubEnv('npm_config_electron_mirror', `http://127.0.0.1:${mirror.address().port}/`);
  return downloadToCache(cache, silenceLimitMs);
}

it('fails when the mirror refuses', async () => {
  const download = downloadFrom((response) => response.writeHead(403).end(), 30_000);
  await expect(download).rejects.toThrow('403');
});

it('rejects an archive that is not the official one', async () => {
  const download = downloadFrom((response) => response.end('a sign-in page'), 30_000);
  await expect(download).rejects.toThrow('checksum');
});

it.each([
  ['never answers', () => undefined],
  ['stops half way', (response) => response.write('PK')],
])('gives up on a mirror that %s', async (_, respond) => {
  await expect(downloadFrom(respond, 300)).rejects.toThrow('sent nothing for 0.3 s');
});
