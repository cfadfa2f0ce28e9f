import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser.ts';

/** `npm run test:long` runs files named `*.long.spec.ts`, and tests whose titles end in `@long`. */
const LONG = /\.long\.spec\.ts|@long/;

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  projects: [
    { name: 'quick', grepInvert: LONG },
    { name: 'long', grep: LONG, timeout: 600_000 },
  ],
  globalSetup: `${import.meta.dirname}/e2e/support/serve.ts`,
  fullyParallel: true,
  // Tests often wait for a frame or a timer, so a third worker keeps two cores busy.
  workers: Number(process.env.PARLOUR_WORKERS ?? 3),
  forbidOnly: Boolean(process.env.CI),
  // No test measures time, so the limits only have to catch a hang on a busy machine.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'dot',
  use: {
    baseURL: process.env.PARLOUR_URL,
    launchOptions: launchOptions(),
    actionTimeout: 20_000,
    // The server would compress every file anew for every test.
    extraHTTPHeaders: { 'Accept-Encoding': 'identity' },
    locale: 'en-GB',
    viewport: { width: 1024, height: 700 },
    // Tests of motion and of offline play turn these back on. The rest run faster without.
    contextOptions: { reducedMotion: 'reduce' },
    serviceWorkers: 'block',
  },
});
