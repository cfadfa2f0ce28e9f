import { card, EIGHT_CARDS, turns } from './support/pairs.ts';
import { button, expect, figure, openSave, PHONE, test } from './support/test.ts';

test.use(PHONE);

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Stops the clock that gestures are timed by, so a busy machine cannot part two taps. */
async function stopGestureTime(page) {
  const browser = await page.context().newCDPSession(page);
  await browser.send('Animation.setPlaybackRate', { playbackRate: 0 });
  return () => browser.send('Animation.setPlaybackRate', { playbackRate: 1 });
}

test('the rest of a gesture presses nothing that has appeared under the finger', async ({
  page,
}) => {
  await openSave(page, 'pairs', { cards: EIGHT_CARDS });
  const menu = await middleOf(button(page, 'Menu'));
  const resume = await stopGestureTime(page);
  await page.touchscreen.tap(...menu);
  await expect(page.getByRole('dialog')).toBeVisible();
  // The menu's Close button lies where Menu was.
  for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(...menu);
  await expect(page.getByRole('dialog')).toBeVisible();
  await resume();
  await expect(page.locator('.tap-shield')).toHaveCount(0);
  await page.touchscreen.tap(...menu);
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a second tap does not reach a control beside the one that has gone', async ({ page }) => {
  await page.goto('#/settings');
  await page.getByRole('main').getByRole('button').nth(1).tap();
  const save = await middleOf(button(page, 'Save'));
  await expect(page.locator('.tap-shield')).toHaveCount(0);
  await stopGestureTime(page);
  await page.touchscreen.tap(...save);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.locator('.tap-shield')).toHaveCount(1);
  await page.touchscreen.tap(...save);
  await expect(page.getByRole('switch', { name: 'Guard the settings' })).not.toBeChecked();
});

test('fast play on a board loses nothing', async ({ page }) => {
  await openSave(page, 'pairs', { cards: EIGHT_CARDS });
  await stopGestureTime(page);
  for (const first of [0, 2, 4]) {
    for (const target of [card(page, first), card(page, first + 1), button(page, 'Continue')]) {
      await page.touchscreen.tap(...(await middleOf(target)));
    }
  }
  await expect(figure(page, 'Turns')).toHaveText('3');
});

for (const key of ['Enter', 'c']) {
  test(`holding ${key} on the last move does not start the next game`, async ({ page }) => {
    await openSave(page, 'pairs', { cards: EIGHT_CARDS }, [
      ...turns('0-1 2-3 4-5'),
      'pick 6',
      'pick 7',
    ]);
    await button(page, 'Continue').focus();
    await page.keyboard.down(key);
    await page.locator('.ending').waitFor();
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down(key);
    await page.keyboard.up(key);
    await expect(button(page, 'Share')).toBeVisible();
    // A fresh press goes on, once it is too late to be a tremor.
    await expect
      .poll(() => page.keyboard.press(key).then(() => button(page, /face down/).count()))
      .toBeGreaterThan(0);
  });
}
