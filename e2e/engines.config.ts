import { defineConfig } from '@playwright/test';

// Playwright only runs these tests. Each starts its own server and its own browser.
export default defineConfig({
  testDir: 'engines',
  testMatch: 'offline.ts',
  outputDir: '../test-results/engines',
  fullyParallel: true,
  workers: Number(process.env.PARLOUR_WORKERS ?? 2),
  forbidOnly: Boolean(process.env.CI),
  timeout: 400_000,
  reporter: 'list',
});
