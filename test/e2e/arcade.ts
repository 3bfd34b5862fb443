import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeFiles } from '../../scripts/drive/family';
import { launchArcade, type Arcade } from '../../scripts/drive/launch';

export { expect };
export { onScreen, resultShown } from '../../scripts/drive/waits';

interface Folder {
  path: string;
  /** A missing file reads as empty, so that it can be polled for. */
  read(name: string): string;
  write(name: string, content: string | Uint8Array): void;
}

interface Running extends Arcade {
  quit(): Promise<void>;
  /** Ends the main process as a power cut would. */
  kill(): Promise<void>;
}

type Launch = (flags?: string[], env?: Record<string, string>) => Promise<Running>;

/** Each test has an empty data folder, and fails if the page reports an error. */
export const test = base.extend<{ folder: Folder; launch: Launch }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async folder({}, use) {
    const path = mkdtempSync(join(tmpdir(), 'harvest-e2e-'));
    await use({
      path,
      read: (name) => (existsSync(join(path, name)) ? readFileSync(join(path, name), 'utf8') : ''),
      write: (name, content) => writeFiles(path, { [name]: content }),
    });
    rmSync(path, { recursive: true, force: true, maxRetries: 5 });
  },

  async launch({ folder }, use) {
    const launched: Arcade[] = [];
    await use(async (flags = [], env = {}) => {
      const arcade = await launchArcade(folder.path, flags, { LANGUAGE: 'en', ...env });
      launched.push(arcade);
      const child = arcade.app.process();
      const exited = new Promise((resolve) => child.once('exit', resolve));
      const kill = async () => {
        // On Windows the child is a shell, and Electron would outlive it.
        process.kill(await arcade.app.evaluate(() => process.pid), 'SIGKILL');
        await exited;
      };
      return { ...arcade, quit: () => arcade.app.close(), kill };
    });
    for (const { app } of launched) await app.close().catch(() => undefined);
    expect(launched.flatMap(({ errors }) => errors)).toEqual([]);
  },
});

export async function expectAccessible(page: Page, where = 'this screen') {
  // Sending axe's source again would take longer than the check itself.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
  // Axe's usual mode opens a second page, which Electron does not allow.
  const { violations } = await new AxeBuilder({ page, axeSource }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect.soft(found, `axe on ${where}`).toEqual([]);
}
