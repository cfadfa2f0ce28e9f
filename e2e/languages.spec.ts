import { expect, openSave, saved, test } from './support/test.ts';

test.use({ locale: 'de-AT' });

test('the browser’s language is the only one fetched, until the player chooses another', async ({
  page,
}) => {
  const fetched = new Set();
  page.on('request', (request) =>
    fetched.add(/messages\/\w+\/(\w+)\.json/.exec(request.url())?.[1]),
  );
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

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a game first opened offline is in the player’s language', async ({ page, context }) => {
    await page.goto('#/');
    const kept = () =>
      page.evaluate(async () => {
        const all = await Promise.all(
          (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
        );
        return all.flat().map(({ url }) => url);
      });
    await expect
      .poll(kept, { timeout: 60_000 })
      .toContainEqual(expect.stringContaining('/de.json'));
    expect((await kept()).filter((url) => url.includes('/fr.json'))).toEqual([]);
    await context.setOffline(true);
    await page.goto('#/2048');
    await page.reload();
    await expect(page.getByRole('button', { name: 'Neues Spiel' })).toBeVisible();
  });
});
