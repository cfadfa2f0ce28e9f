// What browsers really do, by simulation.
import { linkAfter, SCRIPTS } from './support/games.ts';
import { button, expect, test, turnOn } from './support/test.ts';
import { test as bare } from '@playwright/test';

const { tiles } = SCRIPTS;

test.describe('in French', () => {
  test.use({ locale: 'fr-CA' });

  test('an old browser is told what Parlour needs', async ({ page }) => {
    await page.addInitScript('delete window.CompressionStream');
    await page.goto('#/');
    await expect(page.getByRole('alert')).toContainText(/trop ancien.*Safari 16\.4/);
    await expect(page.getByRole('link')).toHaveCount(0);
  });
});

for (const lost of ['**/assets/index-*.js', '**/messages/*/en/home.json']) {
  bare(`a first load that loses ${lost} says so, and can be tried again`, async ({ page }) => {
    await page.route(lost, (route) => route.abort());
    await page.goto('#/');
    await expect(page.getByRole('alert')).toContainText('Loading was cut short');
    await page.unrouteAll();
    await button(page, 'Try again').click();
    await expect(page.getByRole('list', { name: 'Games' })).toBeVisible();
  });
}

test('a link from any site can be pasted, or given to the home page', async ({ page }) => {
  const link = (count) => `https://example.org/games/${linkAfter(tiles, count)}`;
  await page.goto('#/');
  await button(page, 'Open a link').click();
  await page.getByRole('textbox').fill('cow');
  await button(page, 'Open').click();
  await expect(page.getByRole('alert')).toContainText('no Parlour link');
  await page.getByRole('textbox').fill(`Try this! ${link(0)}`);
  await button(page, 'Open').click();
  await tiles.shows(page, 0);
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, link(3));
  await tiles.shows(page, 3);
});

test('sound gets past the silent switch, and a missing voice is named', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.audioSession = { type: 'auto' };
    speechSynthesis.getVoices = () => [];
  });
  await page.goto('#/2048');
  await button(page, 'Sound').click();
  await expect.poll(() => page.evaluate('navigator.audioSession.type')).toBe('playback');
  await turnOn(page, 'Read aloud');
  await expect(page.getByText('no voice for English')).toBeVisible();
});

test('every page keeps clear of a notch', async ({ page }) => {
  await page.setViewportSize({ width: 780, height: 360 });
  const browser = await page.context().newCDPSession(page);
  await browser.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 47, right: 47 } });
  for (const route of ['', 'settings', 'hangman']) {
    await page.goto(`#/${route}`);
    await page.reload();
    const { x, width } = await page.getByRole('banner').boundingBox();
    expect(Math.min(x, 780 - x - width), route).toBeGreaterThanOrEqual(47);
  }
});
