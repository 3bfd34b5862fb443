import { defineConfig } from '@playwright/test';
import { findOnPath } from '../../scripts/setup/commands.js';
import endToEnd from '../../playwright.config';

const executablePath = process.env.CHROMIUM ?? findOnPath('chromium');
if (!executablePath) throw new Error('Install chromium, or set CHROMIUM to a browser like it.');

export default defineConfig(endToEnd, {
  testDir: '.',
  outputDir: '../../test-results/webgl',
  timeout: 240_000,
  use: { launchOptions: { executablePath }, viewport: { width: 1100, height: 760 } },
});
