import type { Browser, Page } from '@playwright/test';
import { join } from 'node:path';
import { CALLS } from '../../preload/contract';
import { collectErrors } from '../../scripts/drive/errors';
import { ROOT } from '../../scripts/setup/commands.js';

/** Never asked: every request is answered from out/. A page on localhost counts as secure. */
const ORIGIN = 'http://localhost';

/**
 * Opens the built page in an ordinary browser, which has WebGL where an Electron may not. Its
 * bridge calls go to the real services of the running app whose window is `backend`.
 */
export async function openInBrowser(browser: Browser, backend: Page, renderer: 'webgl' | 'canvas') {
  const page = await browser.newPage();
  const errors = collectErrors(page);

  await page.route('**', (route) => {
    const { pathname } = new URL(route.request().url());
    if (pathname === '/favicon.ico') return route.fulfill({ body: '' });
    return route.fulfill({ path: join(ROOT, 'out', 'renderer', pathname) });
  });
  await page.exposeFunction('callApp', (...call) =>
    backend.evaluate(([name, argument]) => window.arcade[name](argument), call),
  );
  await page.addInitScript((names) => {
    const calls = names.map((name) => [name, (argument) => window.callApp(name, argument)]);
    window.arcade = { ...Object.fromEntries(calls), on: () => () => undefined };
    // Both renderers must be dealt the same game.
    Math.random = () => 0.5;
  }, Object.keys(CALLS));
  if (renderer === 'canvas') await page.addInitScript(() => delete window.WebGLRenderingContext);

  await page.goto(`${ORIGIN}/index.html`);
  return { page, errors };
}
