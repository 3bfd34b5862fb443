import { chromium, type Page } from '@playwright/test';
import { type ChildProcess, spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { SANDBOX_FLAGS } from '../setup/sandbox.js';

export interface DrivenApp {
  page: Page;
  pid: number;
  /** Closes the window as a player would, and gives the exit status. */
  quit: () => Promise<number | null>;
}

const QUIT_LIMIT_MS = 20_000;

/** Whoever is named by `options.uid` is not root, and so keeps the sandbox. */
export function startApp(executable: string, args: string[], options: SpawnOptions): ChildProcess {
  return spawn(executable, [...(options.uid ? [] : SANDBOX_FLAGS), ...args], options);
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

/** A fuse shuts Node's debugger, which Playwright's own launcher needs, so this uses Chromium's. */
export async function drivePackagedApp(
  executable: string,
  args: string[],
  options: SpawnOptions = {},
): Promise<DrivenApp> {
  const app = startApp(executable, ['--remote-debugging-port=0', ...args], {
    ...options,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  try {
    // Playwright's defaults would make the page believe that it always has the focus.
    const browser = await chromium.connectOverCDP(await debuggerAddress(app), { noDefaults: true });
    const [context] = browser.contexts();
    if (!context || !app.pid) throw new Error('The app has no session to attach to.');
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    await page.locator('body[data-screen]:not([data-screen=loading])').waitFor();
    const quit = async (): Promise<number | null> => {
      await page.evaluate(() => window.close()).catch(() => undefined);
      // On macOS an app outlives its last window.
      if (process.platform === 'darwin') app.kill();
      await browser.close();
      return exitOf(app);
    };
    return { page, pid: app.pid, quit };
  } catch (error) {
    app.kill();
    throw error;
  }
}
