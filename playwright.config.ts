import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser.ts';

export default defineConfig({
  testDir: 'e2e',
  projects: [
    { name: 'quick', testMatch: '*.spec.ts', testIgnore: '*.long.spec.ts' },
    { name: 'long', testMatch: '*.long.spec.ts', timeout: 600_000 },
  ],
  globalSetup: `${import.meta.dirname}/e2e/support/serve.ts`,
  fullyParallel: true,
  workers: Number(process.env.PARLOUR_WORKERS ?? 2),
  forbidOnly: Boolean(process.env.CI),
  // No test measures time, so the limits only have to catch a hang on a busy machine.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'dot',
  use: {
    baseURL: process.env.PARLOUR_URL,
    launchOptions: launchOptions(),
    actionTimeout: 20_000,
    locale: 'en-GB',
    viewport: { width: 1024, height: 700 },
    // Tests of motion and of offline play turn these back on. The rest run faster without.
    contextOptions: { reducedMotion: 'reduce' },
    serviceWorkers: 'block',
  },
});
