import { chromium, expect, type Page } from '@playwright/test';
import { type ChildProcess, spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { SANDBOX_FLAGS } from '../setup/sandbox.js';

export interface DrivenApp {
  page: Page;
  pid: number;
  rendererPid: number;
  /** Closes the window as a player would, and gives the exit status. */
  quit: () => Promise<number | null>;
}

export const DEBUGGER_FLAG = '--remote-debugging-port=0';
const OPEN_LIMIT_MS = 60_000;
const QUIT_LIMIT_MS = 20_000;

/** Whoever is named by `options.uid` is not root, and so keeps the sandbox. */
export function startApp(executable: string, args: string[], options: SpawnOptions): ChildProcess {
  return spawn(executable, [...(options.uid ? [] : SANDBOX_FLAGS), ...args], {
    stdio: ['ignore', 'ignore', 'pipe'],
    ...options,
  });
}

/** Waits for the end of an app that has been asked to quit, and ends it if that does not come. */
export async function exitOf(app: ChildProcess): Promise<number | null> {
  const patience = setTimeout(() => app.kill('SIGKILL'), QUIT_LIMIT_MS);
  if (app.exitCode === null && app.signalCode === null) await once(app, 'exit');
  clearTimeout(patience);
  return app.exitCode;
}

function debuggerAddress(app: ChildProcess): Promise<string> {
  return new Promise((resolve, reject) => {
    let output = '';
    app.stderr?.on('data', (chunk) => {
      output += chunk;
      const address = /DevTools listening on (\S+)\s/.exec(output)?.[1];
      if (address) resolve(address);
    });
    app.on('error', reject);
    app.on('close', () => reject(new Error(`The app ended before it opened a window:\n${output}`)));
  });
}

/**
 * Chromium listens before the window exists, and a debugger that attaches before the page has loaded
 * runs the preload in the blank one. Until then the listed title is empty, or is the address.
 */
async function pageLoaded(address: string): Promise<void> {
  const hasTitle = async (): Promise<boolean> => {
    const answer = await fetch(`http://${new URL(address).host}/json/list`);
    const pages = (await answer.json()) as { title: string; url: string }[];
    return pages.some(({ title, url }) => url.startsWith('app:') && !url.includes(title));
  };
  await expect.poll(hasTitle, { intervals: [50], timeout: OPEN_LIMIT_MS }).toBe(true);
}

/**
 * A fuse shuts Node's debugger, which Playwright's own launcher needs, so this uses Chromium's.
 * `app` was started with `DEBUGGER_FLAG`, or is a launcher that passes it on.
 */
export async function attachToApp(app: ChildProcess): Promise<DrivenApp> {
  const address = await debuggerAddress(app);
  await pageLoaded(address);
  // Playwright's defaults would make the page believe that it always has the focus.
  const browser = await chromium.connectOverCDP(address, { noDefaults: true });
  const page = browser.contexts()[0]?.pages()[0];
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const pidOf = (kind: string): number | undefined =>
    processInfo.find(({ type }) => type === kind)?.id;
  const [pid, rendererPid] = [pidOf('browser'), pidOf('renderer')];
  if (!page || !pid || !rendererPid) throw new Error('The app has no window to attach to.');

  const quit = async (): Promise<number | null> => {
    const patience = setTimeout(() => process.kill(pid, 'SIGKILL'), QUIT_LIMIT_MS);
    await page.evaluate(() => window.close()).catch(() => undefined);
    await browser.close();
    // Behind a launcher that has already left, the end of the output is the only sign.
    if (app.stderr?.readable) await once(app.stderr, 'close');
    clearTimeout(patience);
    return exitOf(app);
  };
  try {
    await page.locator('body[data-screen]:not([data-screen=loading])').waitFor();
  } catch (error) {
    await quit();
    throw error;
  }
  return { page, pid, rendererPid, quit };
}

export async function drivePackagedApp(
  executable: string,
  args: string[],
  options: SpawnOptions = {},
): Promise<DrivenApp> {
  const app = startApp(executable, [DEBUGGER_FLAG, ...args], options);
  try {
    return await attachToApp(app);
  } catch (error) {
    app.kill();
    throw error;
  }
}
