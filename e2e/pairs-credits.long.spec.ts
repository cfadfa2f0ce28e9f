import { button, expect, test, visitOnce } from './support/test.ts';

/** The team's file, not the catalogue of the same name. */
const CREDITS_FILE = /(?<!\/en)\/credits\.json$/;

test('the welcome screen has the rules, the team and a way to the makers, and Play deals', async ({
  page,
}) => {
  await page.goto('#/pairs');
  await expect(page.getByText('Turn over two cards, then press Continue.')).toBeVisible();
  const credits = page.getByRole('region', { name: 'Credits' });
  await expect(credits).toContainText(/The Parlour team.*Pairs mascot/);
  await credits.getByRole('link', { name: 'Art, fonts and licences' }).click();
  await expect(page.getByText('Noto Emoji by Google')).toBeVisible();
  await page.goBack();
  await expect(credits.getByRole('img')).toHaveJSProperty('naturalWidth', 560);
  await button(page, 'Play').click();
  await expect(page.getByRole('button', { name: /face down/ })).toHaveCount(16);
});

test('an edited credits file fills the welcome screen and About', async ({ page }) => {
  const json = { team: 'Class <4>', members: ['Ada', { name: 'Bo', role: 'Teacher' }] };
  await page.route(CREDITS_FILE, (route) => route.fulfill({ json }));
  for (const address of ['#/pairs', '#/about']) {
    await page.goto(address);
    await expect(page.getByRole('region', { name: 'Credits' })).toHaveText(
      /Class <4>Ada Bo Teacher/,
    );
  }
});

test('a broken credits file is named, and the game still plays', async ({ page }) => {
  await page.route(CREDITS_FILE, (route) => route.fulfill({ body: '{"team":' }));
  await page.goto('#/pairs');
  await expect(page.getByText('credits.json, is not valid JSON')).toBeVisible();
  await button(page, 'Play').click();
  await expect(button(page, 'Continue')).toBeVisible();
});

test('About opens at its source section, whose licence files are on the site', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await page.goto('#/about/source');
  await expect(page.getByRole('img', { name: /The Parlour team/ })).toHaveJSProperty(
    'naturalWidth',
    560,
  );
  await expect(page.getByRole('heading', { name: 'Source' })).toBeInViewport();
  const links = await page.getByRole('link', { name: /licence/ }).all();
  expect(links).toHaveLength(3);
  for (const link of links) {
    const file = await page.request.get(await link.evaluate(({ href }) => href));
    expect(await file.text()).toContain('Permission is hereby granted');
  }
});

test.describe('once Parlour is kept for offline play', () => {
  test.use({ serviceWorkers: 'allow' });

  test('an edit to the credits still shows, and the kept file serves offline', async ({
    page,
    context,
  }) => {
    await visitOnce(page, '#/about');
    await context.route(CREDITS_FILE, (route) =>
      route.fulfill({ json: { team: 'Edited', members: [] } }),
    );
    await page.reload();
    await expect(page.getByRole('heading', { name: 'Edited' })).toBeVisible();
    await context.route(CREDITS_FILE, (route) => route.abort());
    await page.reload();
    await expect(page.getByRole('heading', { name: 'The Parlour team' })).toBeVisible();
  });
});
