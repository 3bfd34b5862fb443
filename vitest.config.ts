import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/seed-properties.ts'],
    testTimeout: 60_000,
    // Vitest would leave one core free, which on two is half.
    maxWorkers: '100%',
  },
});
