import { defineConfig } from 'vitest/config';

export default defineConfig({
  cacheDir: '.cache/vitest',
  test: {
    include: ['src/**/*.test.ts', 'scripts/**/*.test.ts'],
    setupFiles: ['scripts/seed-properties.ts'],
    maxWorkers: '100%',
    // No test measures time, so the limit only has to catch a hang on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
