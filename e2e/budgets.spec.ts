import type { Page } from '@playwright/test';
import { readFileSync, statSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { DECKS, THEME_IDS, themeFaces } from '../src/content/decks/decks.ts';
import { button, expect, test } from './support/test.ts';

const HOME_BYTES = 100_000;
const GAME_BYTES = 150_000;
const OFFLINE_BYTES = 5_000_000;

/** From a game's tile to its first move, and the pictures that its deal is drawn from. */
const OPENINGS = {
  pairs: { presses: ['Play'], firstMove: /^Card 1,/, faces: DECKS.animals.faces },
  memoria: {
    presses: ['Continue', 'Continue', /^Sea /],
    firstMove: 'Ready',
    // The menu always shows each theme's first three, which are weighed as they are.
    faces: THEME_IDS.flatMap((theme) => themeFaces(theme).slice(3)),
  },
  klotski: { presses: ['Play'], firstMove: /^Big block/, faces: [] },
  '2048': { presses: [], firstMove: 'Hint', faces: [] },
  hangman: { presses: [], firstMove: 'A', faces: [] },
};

const fileOf = (path: string) => `dist/site/${path || 'index.html'}`;
const sum = (sizes: number[]) => sizes.reduce((total, size) => total + size, 0);

/** Gzip at its usual level, since not every host has brotli. Fonts are compressed already. */
function weigh(path: string) {
  const bytes = readFileSync(fileOf(path));
  return path.endsWith('.woff2') ? bytes.length : gzipSync(bytes).length;
}

function expectWithin(budget: number, what: string, sizes: [string, number][]) {
  const total = sum(sizes.map(([, size]) => size));
  const heaviestFirst = sizes.toSorted(([, a], [, b]) => b - a).slice(0, 30);
  console.log(`${what}: ${total} of ${budget} bytes, in ${sizes.length} files`);
  expect(total, heaviestFirst.map((row) => row.join(' ')).join('\n')).toBeLessThan(budget);
}

/** Gives a function that waits for the network to fall quiet, and lists the files new since last. */
function watchRequests(page: Page) {
  const paths = new Set<string>();
  let listed = 0;
  page.context().on('request', (request) => {
    const { protocol, pathname } = new URL(request.url());
    if (protocol === 'http:') paths.add(pathname.slice(1));
  });
  return async () => {
    for (let known = -1; known < paths.size;) {
      known = paths.size;
      await page.evaluate(() =>
        document.fonts.ready.then(() => new Promise(requestAnimationFrame)),
      );
      await page.waitForTimeout(500);
    }
    return [...paths].slice(listed, (listed = paths.size));
  };
}

async function openHome(page: Page) {
  // Recently deleted is tidied ten seconds after the start, with code that no page waits for.
  await page.addInitScript(`{
    const later = setTimeout;
    setTimeout = (work, millis, ...rest) => (millis >= 10000 ? 0 : later(work, millis, ...rest));
  }`);
  await page.goto('');
  await expect(page.getByRole('list', { name: 'Games' })).toBeVisible();
}

test('the home page, with its font and pictures, stays within its budget', async ({ page }) => {
  const requested = watchRequests(page);
  await openHome(page);
  // A browser with a window fetches these two as well.
  const paths = [...new Set([...(await requested()), 'icons/icon.svg', 'manifest.webmanifest'])];
  expect(paths.filter((path) => path.endsWith('.woff2'))).toHaveLength(1);
  expectWithin(
    HOME_BYTES,
    'home',
    paths.map((path) => [path, weigh(path)]),
  );
});

for (const [game, { presses, firstMove, faces }] of Object.entries(OPENINGS)) {
  test(`opening ${game} stays within its budget, with the heaviest deal`, async ({ page }) => {
    const requested = watchRequests(page);
    await openHome(page);
    await requested();
    await page.getByRole('list', { name: 'Games' }).locator(`[href="#/${game}"]`).click();
    for (const name of presses) {
      const pressed = await button(page, name).elementHandle();
      await pressed.click();
      await pressed.waitForElementState('hidden');
    }
    await button(page, firstMove).waitFor();
    // With time stopped, Memoria's study cannot run out and make the first move.
    await page.evaluate('{ const now = performance.now(); performance.now = () => now; }');
    const paths = await requested();
    const pictures = faces.map((face) => `pictures/medium/${face}.svg`);
    const dealt = paths.filter((path) => pictures.includes(path));
    const heaviest = pictures.sort((a, b) => weigh(b) - weigh(a)).slice(0, dealt.length);
    const worst = [...paths.filter((path) => !dealt.includes(path)), ...heaviest];
    expectWithin(
      GAME_BYTES,
      game,
      worst.map((path) => [path, weigh(path)]),
    );
  });
}

test.describe('with its service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('what is kept for offline play is within its budget, uncompressed @long', async ({
    page,
  }) => {
    await openHome(page);
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
    const kept = await page.evaluate(async () => {
      const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      const requests = await Promise.all(stores.map((store) => store.keys()));
      return requests.flat().map(({ url }) => new URL(url).pathname.slice(1));
    });
    expect(kept).toContain('index.html');
    const paths = [...kept, 'service-worker.js'];
    expectWithin(
      OFFLINE_BYTES,
      'offline',
      paths.map((path) => [path, statSync(fileOf(path)).size]),
    );
  });
});
