import { defineConfig } from '@playwright/test';
import { startVirtualDisplay } from './scripts/setup/display.js';

// Two windows on one display would take the focus from each other, and that pauses a game. Virtual
// displays can be had one to a worker, and each worker reads this file as it starts.
const isVirtual = Boolean(process.env.HARVEST_VIRTUAL_DISPLAY);
if (isVirtual && process.env.TEST_WORKER_INDEX) await startVirtualDisplay();

export default defineConfig({
  testDir: 'test/e2e',
  testMatch: '**/*.spec.ts',
  fullyParallel: true,
  workers: isVirtual ? 2 : 1,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
