import { defineConfig } from '@playwright/test';
import config from '../playwright.config.ts';

/** The long form of `kills.spec.ts`: 200 moments across the five games. */
export default defineConfig(config, {
  testDir: '.',
  testMatch: 'kills.spec.ts',
  timeout: 0,
  reporter: 'list',
  metadata: { killsEach: 40 },
});
