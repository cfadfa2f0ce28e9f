import { CLASSIC } from './support/klotski.ts';
import { noteSpeech } from './support/devices.ts';
import { card, EIGHT_CARDS } from './support/pairs.ts';
import { announced, button, expect, openSave, PHONE, test, turnOn } from './support/test.ts';

const heard = (page) => announced(page).textContent();

async function type(page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Activates a control by its name, as a screen reader does: a click with no pointer. */
const activate = (page, name) => button(page, name).dispatchEvent('click');

test('gentle Klotski is finished from names and announcements alone', async ({ page }) => {
  await turnOn(page, 'Gentle mode');
  await page.goto('#/klotski');
  await button(page, /^Big block/).waitFor();
  await expect(button(page, /Menu|Reset|Restart/)).toHaveCount(0);
  await type(page, '.');
  await expect(announced(page)).toHaveText(/Big block at \w\d.*Free cells: /);
  for (const toGo of ['2 moves', '1 move']) {
    await activate(page, 'Hint');
    await expect(announced(page)).toContainText(`${toGo} to go`);
    const [, block, cell] = (await heard(page)).match(/^(.*): move it to (\w\d)/);
    await activate(page, block);
    await expect(announced(page)).toHaveText(new RegExp(`^${block} can move to .*${cell}`));
    await expect(page.getByText('Now tap a yellow dot')).toBeVisible();
    await activate(page, `Move to ${cell}`);
  }
  await expect(announced(page)).toHaveText('The dragon is free! Solved in 2 moves.');
  await activate(page, 'Play again');
  await expect(announced(page)).toHaveText('A new game is ready.');
});

test('gentle Klotski shows the way after a while, and offers to take it', async ({ page }) => {
  await page.clock.install();
  await turnOn(page, 'Gentle mode');
  await openSave(page, 'klotski', { layout: 'ABCD/EBCF/GHHI/J.KK/J.KK', fewest: 1, gentle: true });
  await button(page, 'Small block at a1').click();
  await expect(announced(page)).toHaveText('That block has no room to move.');
  await page.clock.fastForward(13_000);
  await expect(page.getByText('You could slide the marked block left.')).toBeVisible();
  await button(page, 'Move it for me').press('Enter');
  await expect(button(page, 'Play again')).toBeFocused();
});

test('gentle 2048 is finished from its announcements alone', async ({ page }) => {
  await turnOn(page, 'Gentle mode');
  const board = [
    [0, 0, 32],
    [0, 0, 16],
    [0, 0, 16],
  ];
  await openSave(page, '2048', { board, seed: 1, goal: 64, gentle: true });
  await type(page, 'ArrowRight');
  await expect(announced(page)).toHaveText('Nothing can move that way.');
  await type(page, '.');
  await expect(announced(page)).toHaveText(/^Row 1: .*32\. Row 2: .*16\. Row 3: .*16\. Score 0\.$/);
  await type(page, 'ArrowUp');
  await expect(announced(page)).toHaveText(/^Made 32\. New \d in row \d, column \d\.$/);
  await expect(
    page.getByRole('table', { name: 'Board' }).getByRole('cell', { name: '32' }),
  ).toHaveCount(2);
  await type(page, 'ArrowUp');
  await expect(announced(page)).toContainText('your highest tile was 64');
});

test('? lists the keys of each game, arrows included, and gives the focus back', async ({
  page,
}) => {
  const setups = {
    pairs: { cards: EIGHT_CARDS },
    memoria: { theme: 'space', seed: 1 },
    klotski: CLASSIC,
    2048: { board: Array(3).fill([2, 0, 0]), seed: 1 },
    hangman: { word: 'ox', language: 'en' },
  };
  for (const [game, setup] of Object.entries(setups)) {
    await openSave(page, game, setup);
    const home = page.getByRole('link', { name: 'Home' });
    await home.press('?');
    await expect(page.getByRole('dialog'), game).toContainText('←');
    await expect(page.getByRole('dialog'), game).toContainText('Read out the board');
    await type(page, 'Escape');
    await expect(home, game).toBeFocused();
  }
});

test('single-letter shortcuts can be turned off, and are then not listed', async ({ page }) => {
  await page.goto('#/settings');
  await page.getByRole('switch', { name: 'Single-letter shortcuts' }).uncheck();
  await openSave(page, '2048', { board: Array(3).fill([0, 8, 0]), seed: 1 });
  await type(page, 'w');
  await expect(page.getByRole('cell', { name: '8' })).toHaveCount(3);
  await type(page, 'ArrowUp');
  await expect(page.getByRole('cell', { name: '16' })).toHaveCount(1);
  await button(page, 'How to play').click();
  await expect(page.getByRole('definition').filter({ hasText: '↑' })).toHaveText('↑');
});

test('reading aloud names a card, only when asked and only in a voice of the device', async ({
  page,
}) => {
  await page.addInitScript(noteSpeech);
  await openSave(page, 'pairs', { cards: EIGHT_CARDS });
  await card(page, 0).click();
  await expect(announced(page)).toContainText(/fox/i);
  await turnOn(page, 'Read aloud');
  await page.goto('#/pairs');
  await card(page, 2).click();
  await expect
    .poll(() => page.evaluate(() => window.spoken))
    .toEqual([expect.stringMatching(/^own: .*frog/i)]);
});

test('the focus stays near when the control that had it goes', async ({ page }) => {
  await openSave(page, 'klotski', { layout: 'ABCD/EBCF/GHHI/J.KK/J.KK' }, ['K b4']);
  await button(page, 'Share').focus();
  await page.keyboard.press('u');
  await expect(page.locator('main button:focus')).toHaveCount(1);
});

test('right to left, the page mirrors while boards and arrow keys do not', async ({ page }) => {
  const isLeftOf = async (one, other) =>
    (await one.boundingBox()).x < (await other.boundingBox()).x;
  await openSave(page, 'pairs', { cards: EIGHT_CARDS });
  await page.evaluate(() => (document.dir = 'rtl'));
  expect(await isLeftOf(button(page, 'Menu'), page.getByRole('link', { name: 'Home' }))).toBe(true);
  expect(await isLeftOf(card(page, 0), card(page, 1))).toBe(true);
  await card(page, 0).press('ArrowRight');
  await expect(card(page, 1)).toBeFocused();

  await openSave(page, 'klotski', CLASSIC);
  await button(page, 'Tall block at a1').press('ArrowRight');
  await expect(button(page, 'Big block at b1')).toBeFocused();
  expect(await isLeftOf(button(page, 'Tall block at a1'), button(page, 'Big block at b1'))).toBe(
    true,
  );

  await turnOn(page, 'Gentle mode');
  await openSave(page, '2048', { board: Array(3).fill([2, 0, 0]), seed: 1, gentle: true });
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  expect(await isLeftOf(page.getByRole('cell').nth(0), page.getByRole('cell').nth(1))).toBe(true);
  expect(await isLeftOf(button(page, 'Left'), button(page, 'Right'))).toBe(true);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the ending leaves the whole board in sight', async ({ page }) => {
    await openSave(page, 'klotski', { layout: 'ABCD/EBCF/GHHI/J.KK/J.KK', fewest: 1 }, ['K b4']);
    const ending = await page.getByRole('region', { name: 'The dragon is free!' }).boundingBox();
    const block = await button(page, 'Tall block at a4').boundingBox();
    expect(block.y + block.height).toBeLessThan(ending.y);
    expect(ending.y + ending.height).toBeLessThanOrEqual(PHONE.viewport.height);
  });
});
