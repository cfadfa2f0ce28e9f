import {
  deck,
  earnStar,
  enter,
  openRound,
  playRound,
  SPACE,
  stopTime,
  wait,
} from './support/memoria.ts';
import { button, expect, saved, test } from './support/test.ts';
import { addList } from './support/words.ts';

const RED = 'rgb(209, 24, 43)';

async function comeBack(page) {
  await saved(page);
  await page.reload();
  await button(page, 'Continue').click();
}

test('Emma is asked her name once, gets her own theme, and is Parlour’s player', async ({
  page,
}) => {
  await enter(page, 'eMMa');
  await expect(button(page, /^Emma /)).toBeVisible();
  await comeBack(page);
  await expect(page.getByRole('heading', { name: 'Hello, eMMa!' })).toBeVisible();
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(page.getByRole('button', { name: /eMMa/ })).toBeVisible();
});

test('Reset warns first, can be undone, and clears Memoria’s stars and settings and nothing else', async ({
  page,
}) => {
  await stopTime(page);
  await enter(page);
  await earnStar(page, 'Space');
  await button(page, 'Dark table').click();
  await button(page, 'Settings').click();
  await page.getByRole('switch', { name: 'Logo on card backs' }).click();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await button(page, 'End game').click();
  await comeBack(page);
  await button(page, 'Reset').click();
  await expect(page.getByText('1 star so far')).toBeVisible();
  await button(page, /^Press again/).press('Enter');
  await button(page, 'Undo').click();
  await expect(page.getByText('1 star so far')).toBeVisible();
  await button(page, 'Reset').press('Enter');
  await button(page, /^Press again/).press('Enter');
  await button(page, 'Continue').click();
  await expect(button(page, 'Space 0 stars of 3')).toBeVisible();
  await button(page, 'Settings').click();
  await expect(page.getByRole('switch', { name: 'Logo on card backs' })).toBeChecked();
  await expect(button(page, 'Dark table')).toHaveAttribute('aria-pressed', 'true');
  await page.goto('#/progress');
  const figures = page.getByRole('region', { name: 'Memoria' }).getByRole('term');
  await expect(figures.first()).toBeVisible();
  await expect(figures.filter({ hasText: 'Stars' })).toHaveCount(0);
});

test('Reset is never where the intro’s Continue was', async ({ page }) => {
  await enter(page, 'Ada');
  await saved(page);
  for (const viewport of [
    { width: 320, height: 568 },
    { width: 780, height: 360 },
    { width: 1280, height: 800 },
  ]) {
    await page.setViewportSize(viewport);
    await page.reload();
    const was = await button(page, 'Continue').boundingBox();
    await button(page, 'Continue').click();
    const reset = await button(page, 'Reset').boundingBox();
    expect(reset.y + reset.height).toBeLessThan(was.y);
  }
});

test('one panel is open at a time, and the menu icon closes whichever it is', async ({ page }) => {
  await enter(page);
  await expect(button(page, 'Open a saved game…')).toBeVisible();
  await button(page, 'Settings').click();
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Settings');
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toHaveAccessibleName('How to play');
  await button(page, 'Menu').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a control turns red on hover, but a theme widens its letters instead', async ({ page }) => {
  await enter(page);
  await button(page, 'Music').hover();
  await expect(button(page, 'Music')).toHaveCSS('background-color', RED);
  const spacing = () =>
    page.getByText('Nature').evaluate((name) => parseFloat(getComputedStyle(name).letterSpacing));
  const before = await spacing();
  await button(page, /^Nature /).hover();
  await expect.poll(spacing).toBeGreaterThan(before);
  await expect(button(page, /^Nature /)).not.toHaveCSS('background-color', RED);
});

test('settings are remembered, and light/dark overrides the background for one game', async ({
  page,
}) => {
  const table = page.locator('.memoria');
  await stopTime(page);
  await openRound(page, SPACE, 1);
  await button(page, 'Settings').click();
  await page.getByRole('radio', { name: 'Pixel art' }).click();
  await page.getByRole('switch', { name: 'Logo on card backs' }).click();
  await page.getByRole('switch', { name: /^Background/ }).click();
  await saved(page);
  await page.reload();
  await expect(table).toHaveCSS('background-color', 'rgb(75, 50, 181)');
  await expect(page.locator('.memoria-row img')).toHaveAttribute('src', /^pictures\/pixel\//);
  await expect(page.locator('.memoria-row .memoria-mark')).toHaveCount(0);
  await button(page, 'Dark table').click();
  await expect(table).toHaveCSS('background-color', 'rgb(0, 0, 0)');
  await button(page, 'End game').click();
  await button(page, /^Sea /).click();
  await expect(table).toHaveCSS('background-color', 'rgb(15, 108, 189)');
});

test('with No animation nothing moves, and a countdown shows the same pause', async ({ page }) => {
  // The tap shield is timed by an animation with no keyframes.
  const moving = () =>
    page.evaluate(
      () =>
        document.getAnimations().filter(({ effect }) => effect.getKeyframes().length > 0).length,
    );
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await stopTime(page);
  await page.addInitScript(() => {
    window.longest = 0;
    addEventListener(
      'animationend',
      ({ elapsedTime }) => (longest = Math.max(longest, elapsedTime)),
    );
  });
  await openRound(page, SPACE, 1);
  await expect.poll(() => page.evaluate(() => longest)).toBeGreaterThan(0);
  await button(page, 'Settings').click();
  await page.getByRole('switch', { name: 'No animation' }).click();
  await button(page, 'Menu').click();
  await button(page, 'Ready').click();
  await expect(page.getByRole('timer')).toHaveText('2');
  expect(await moving()).toBe(0);
  await wait(page, 1499);
  await expect(deck(page).first()).toBeDisabled();
  await wait(page, 1);
  await expect(deck(page).first()).toBeEnabled();
});

test('sixteen cards and their deck fit a 320 px phone, each large enough to tap', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openRound(page, { theme: 'mixed', seed: 3 }, 16, 0);
  const { scrollWidth, scrollHeight } = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { scrollWidth, scrollHeight };
  });
  expect([scrollWidth, scrollHeight]).toEqual([320, 568]);
  expect((await deck(page).last().boundingBox()).width).toBeGreaterThanOrEqual(44);
});

test('a set of short words is played from the themes, and its run counts them', async ({
  page,
}) => {
  await addList(page, 'oak\nelm');
  await stopTime(page);
  await enter(page);
  await button(page, 'Words and photos').click();
  await button(page, /My words/).press('Enter');
  for (let round = 1; round <= 2; round++) {
    await playRound(page);
    await wait(page, 2500);
  }
  await expect(page.getByText('2 of 2')).toBeVisible();
  await expect(button(page, 'Summary')).toBeVisible();
});

test('after Ready the focus waits for the deck to be dealt', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await openRound(page, { ...SPACE, mode: 'practice' }, 1);
  await button(page, 'Ready').press('Enter');
  await expect(deck(page).first()).toBeFocused();
});
