import { protocol } from 'electron';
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

/** Chromium's number for that error. */
const FILE_NOT_FOUND = -6;

/** Must be called before the app is ready. */
export function declareAppProtocol(): void {
  const privileges = { standard: true, secure: true, supportFetchAPI: true, codeCache: true };
  protocol.registerSchemesAsPrivileged([{ scheme: 'app', privileges }]);
}

/**
 * Serves the built page from `folder`, and nothing outside it. `protocol.handle` is the newer way,
 * but loads Node's whole fetch and passes every byte through it, which slows each launch.
 */
export function serveApp(folder: string): void {
  protocol.registerFileProtocol('app', ({ url }, respond) => {
    const path = join(folder, new URL(url).pathname);
    const type = TYPES[extname(path)];
    const isOurs = type && url.startsWith(`${APP_ORIGIN}/`) && path.startsWith(folder + sep);
    if (!isOurs) return respond({ error: FILE_NOT_FOUND });
    respond({ path, headers: { 'content-type': type, 'content-security-policy': POLICY } });
  });
}
