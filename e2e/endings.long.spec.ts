import { allScreens } from './support/screens.ts';
import { expect, test } from './support/test.ts';

const SCREENS = new Map(await allScreens());
const SIZES = [
  { width: 320, height: 568 },
  { width: 780, height: 360 },
  { width: 1024, height: 700 },
  { width: 1366, height: 720 },
  { width: 1280, height: 810 },
];

function coversBoard() {
  const [ending, board] = ['.ending', '.hangman-stage, .pairs-board, .tray, .klotski-tray'].map(
    (selector) => document.querySelector(selector)!.getBoundingClientRect(),
  );
  return ending.top < board.bottom && ending.left < board.right;
}

for (const name of ['pairs-won', 'klotski-won', '2048-over', 'hangman-lost']) {
  test(`${name} hides no part of the board, and needs no scrolling`, async ({ page }) => {
    await SCREENS.get(name)!(page);
    await page.locator('.ending').waitFor();
    const overflow = () => page.evaluate(() => document.documentElement.scrollHeight - innerHeight);
    for (const size of SIZES) {
      await page.setViewportSize(size);
      await expect.poll(overflow, { message: `${size.width} × ${size.height}` }).toBe(0);
      expect(await page.evaluate(coversBoard), `${size.width} × ${size.height}`).toBe(false);
    }
  });
}
