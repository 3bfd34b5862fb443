import { protocol } from 'electron';
import { readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';

export const APP_ORIGIN = 'app://arcade';

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data: blob:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

/** Must be called before the app is ready. */
export function declareAppProtocol(): void {
  const privileges = { standard: true, secure: true, supportFetchAPI: true, codeCache: true };
  protocol.registerSchemesAsPrivileged([{ scheme: 'app', privileges }]);
}

/** Serves the built page from `folder`, and nothing outside it. */
export function serveApp(folder: string): void {
  protocol.handle('app', async ({ url }) => {
    const file = join(folder, new URL(url).pathname);
    const type = TYPES[extname(file)];
    const isOurs = type && url.startsWith(`${APP_ORIGIN}/`) && file.startsWith(folder + sep);
    const body = isOurs ? await readFile(file).catch(() => undefined) : undefined;
    if (!type || !body) return new Response(null, { status: 404 });
    return new Response(body, {
      headers: { 'content-type': type, 'content-security-policy': POLICY },
    });
  });
}
