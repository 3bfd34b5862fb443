import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, it, onTestFinished, vi } from 'vitest';
import { downloadToCache } from '../../../scripts/setup/official-runtime.js';
import { temporaryFolder } from '../../temporary-folder';

async function downloadFrom(respond, silenceLimitMs) {
  const mirror = createServer((_, response) => respond(response)).listen(0, '127.0.0.1');
  onTestFinished(() => {
    mirror.closeAllConnections();
    mirror.close();
    vi.unstubAllEnvs();
  });
  await once(mirror, 'listening');
  // This spelling outranks every other way of naming a mirror.
  vi.stubEnv('npm_config_electron_mirror', `http://127.0.0.1:${mirror.address().port}/`);
  return downloadToCache(temporaryFolder(), silenceLimitMs);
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
