import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import { ROOT } from '../setup/commands.js';
import { SANDBOX_FLAGS } from '../setup/sandbox.js';
import { collectErrors } from './errors';

/** A running app, built or packaged. */
export interface OpenApp {
  page: Page;
  /** Errors that the page has thrown or logged. */
  errors: string[];
  resize(width: number, height: number): Promise<void>;
  close(): Promise<void>;
}

export interface Arcade extends OpenApp {
  app: ElectronApplication;
}

/** Starts the built app on a data folder, and waits until a screen takes input. */
export async function launchArcade(
  folder: string,
  flags: string[],
  env: Record<string, string> = {},
  built = ROOT,
): Promise<Arcade> {
  const app = await _electron.launch({
    args: [built, ...SANDBOX_FLAGS, `--data-dir=${folder}`, ...flags],
    env: { ...(process.env as Record<string, string>), ...env },
  });
  const page = await app.firstWindow();
  const errors = collectErrors(page);
  await page.locator('body[data-screen]:not([data-screen=loading])').waitFor();

  async function resize(width: number, height: number): Promise<void> {
    const size = { width, height };
    await app.evaluate(
      ({ BrowserWindow }, to) =>
        BrowserWindow.getAllWindows()[0]?.setContentSize(to.width, to.height),
      size,
    );
    await page.waitForFunction((to) => Math.abs(innerWidth - to.width) < 2, size);
  }
  return { app, page, errors, resize, close: () => app.close() };
}
