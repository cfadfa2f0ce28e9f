import { defineConfig } from 'vitest/config';

const ALL = '{src,scripts,laws}/**/*.test.ts';
const LONG = '{src,scripts,laws}/**/*.long.test.ts';
/** These mock no module and set no global, so they can share the modules that they load. */
const PURE = 'src/{engine,games,content/decks,content/letters,content/lists}/**/*.test.ts';

export default defineConfig({
  cacheDir: '.cache/vitest',
  test: {
    projects: [
      { extends: true, test: { name: 'pure', include: [PURE], exclude: [LONG], isolate: false } },
      { extends: true, test: { name: 'isolated', include: [ALL], exclude: [PURE, LONG] } },
      { extends: true, test: { name: 'long', include: [LONG], testTimeout: 900_000 } },
    ],
    setupFiles: ['scripts/seed-properties.ts'],
    // The laws' test makes much short-lived garbage.
    execArgv: ['--max-semi-space-size=64'],
    maxWorkers: '100%',
    // No test measures time, so the limit only has to catch a hang on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
