import type { Page } from '@playwright/test';
import { addPlayer } from './support/players.ts';
import { button, expect, openSave, saved, test, visitOnce } from './support/test.ts';

test.use({ locale: 'de-AT' });

test('the browser’s language is the only one fetched, until the player chooses another', async ({
  page,
}) => {
  const fetched = new Set();
  page.on('request', (request) => fetched.add(/messages\/\w+\/(\w+)\//.exec(request.url())?.[1]));
  await openSave(
    page,
    '2048',
    {
      board: [
        [1024, 1024, 0],
        [0, 0, 0],
        [0, 0, 0],
      ],
      seed: 1,
    },
    ['left'],
  );
  await expect(page.getByRole('group').filter({ hasText: /2\s048/ })).toHaveCount(1);
  expect([...fetched].filter(Boolean)).toEqual(['de']);

  await page.goto('#/settings');
  await page.getByRole('combobox', { name: 'Sprache' }).selectOption({ label: 'العربية' });
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  await saved(page);
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('الإعدادات');
  await expect(page.locator('html')).toHaveAttribute('lang', 'ar');
});

/** Holds back the files that match, until what it returns is called. */
async function holdBack(page: Page, files: string) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(files, (route) => released.then(() => route.continue()));
  return release;
}

const hasFetched = (file: string) =>
  performance.getEntriesByType('resource').some(({ name }) => name.includes(file));

// Drawing a message that has not arrived is an uncaught error, which fails any browser test.
test('a game and a dialog wait for their messages, however late those come', async ({ page }) => {
  const release = await holdBack(page, '**/rest.json');
  await page.goto('#/');
  await page.locator('[href="#/2048"]').click();
  await page.waitForFunction(hasFetched, '/game-');
  await page.goBack();
  await page.locator('.player-button').click();
  await page.waitForFunction(hasFetched, '/Players-');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  release();
  await expect(page.getByRole('dialog')).toContainText('Spieler');
  await page.goto('#/2048');
  await expect(button(page, 'Neues Spiel')).toBeVisible();
});

test('a page keeps its language until all of the next has come', async ({ page }) => {
  const release = await holdBack(page, '**/fr/rest.json');
  await page.goto('#/settings');
  const firstPart = page.waitForResponse('**/fr/home.json');
  await page.getByRole('combobox', { name: 'Sprache' }).selectOption('fr');
  await firstPart;
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Einstellungen');
  release();
  await expect(page.getByRole('combobox', { name: 'Langue' })).toBeVisible();
});

test.describe('in an English browser', () => {
  test.use({ locale: 'en-GB' });

  test('each player is shown their own language', async ({ page }) => {
    await addPlayer(page, 'Ben');
    await addPlayer(page, 'Amal');
    await page.goto('#/settings');
    await page.getByRole('combobox', { name: 'Language' }).selectOption('ar');
    await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
    await page.goto('#/');
    await page.locator('.player-button').click();
    await button(page, 'Ben').click();
    await expect(page.getByRole('list', { name: 'Games' })).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('dir', 'ltr');
  });
});

for (const lost of ['home', 'rest']) {
  test(`a language that loses its ${lost} file gives way to English, and says so`, async ({
    page,
  }) => {
    await page.route(`**/de/${lost}.json`, (route) => route.abort());
    await page.goto('#/2048');
    await expect(button(page, 'New game')).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
    await expect(page.getByText('Your language could not be loaded').first()).toBeVisible();
  });
}

test('a page whose messages cannot be fetched says so, and can be tried again', async ({
  page,
}) => {
  await page.route('**/rest.json', (route) => route.abort());
  await page.goto('#/2048');
  await expect(page.getByRole('alert')).toContainText('ließ sich nicht laden');
  await page.unrouteAll();
  await page.getByRole('alert').getByRole('button').click();
  await expect(button(page, 'Neues Spiel')).toBeVisible();
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a game first opened offline is in the player’s language', async ({ page, context }) => {
    await visitOnce(page, '#/');
    const kept = () =>
      page.evaluate(async () => {
        const all = await Promise.all(
          (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
        );
        return all.flat().map(({ url }) => url);
      });
    for (const bundle of ['home', 'rest']) {
      await expect
        .poll(kept, { timeout: 60_000 })
        .toContainEqual(expect.stringContaining(`/de/${bundle}.json`));
    }
    expect((await kept()).filter((url) => url.includes('/fr/'))).toEqual([]);
    await context.setOffline(true);
    await page.goto('#/2048');
    await page.reload();
    await expect(page.getByRole('button', { name: 'Neues Spiel' })).toBeVisible();
  });
});
