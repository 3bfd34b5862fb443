import { defineConfig } from '@playwright/test';

export default defineConfig({
  outputDir: '../../test-results/packaged',
  reporter: 'list',
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 20_000 },
  use: { actionTimeout: 60_000 },
  forbidOnly: Boolean(process.env.CI),
});
