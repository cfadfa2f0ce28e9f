import { auditorFor, overflowing, WCAG_22_AA } from './support/audit.ts';
import { changeLanguage, TRANSLATIONS } from './support/languages.ts';
import { allScreens } from './support/screens.ts';
import { expect, test } from './support/test.ts';

/** The rules whose answer depends on colours or on room. */
const BY_LOOK = [
  'color-contrast',
  'link-in-text-block',
  'target-size',
  'scrollable-region-focusable',
];

// A board is fitted to its space a frame after the window changes.
const expectFit = (page, look: string) =>
  expect.soft.poll(() => overflowing(page), { message: look, timeout: 5000 }).toEqual([]);

for (const [name, open] of await allScreens()) {
  test(`${name} meets WCAG 2.2 AA, light and dark, and fits in every language`, async ({
    page,
  }) => {
    const audit = await auditorFor(page);
    await open(page);
    expect.soft(await audit({ type: 'tag', values: WCAG_22_AA }), 'light').toEqual([]);

    await page.setViewportSize({ width: 1024, height: 700 });
    const browser = await page.context().newCDPSession(page);
    await browser.send('Page.enable');
    await browser.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
    await expect(page.locator('html')).toHaveCSS('font-size', /^3\d/);
    await expectFit(page, '200% text');
    await browser.send('Page.setFontSizes', { fontSizes: { standard: 16 } });
    await page.setViewportSize({ width: 320, height: 256 });
    await expectFit(page, '400% zoom');
    await page.setViewportSize({ width: 320, height: 568 });
    await page.emulateMedia({ colorScheme: 'dark' });
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    await expectFit(page, '320 px');
    expect.soft(await audit({ type: 'rule', values: BY_LOOK }), 'dark').toEqual([]);

    for (const language of TRANSLATIONS) {
      await changeLanguage(page, language);
      await expectFit(page, language);
    }
  });
}

test('the checks notice faint text and a control that sticks out', async ({ page }) => {
  const audit = await auditorFor(page);
  await page.goto('#/2048');
  await page.getByRole('heading').evaluate((heading) => (heading.style.color = '#ddd'));
  await page.getByRole('link').evaluate((link) => (link.style.translate = '-2rem'));
  expect(await audit({ type: 'tag', values: WCAG_22_AA })).toEqual([
    expect.stringMatching(/^color-contrast: h1/),
  ]);
  expect(await overflowing(page)).toEqual([expect.stringContaining('href="#/"')]);
});
