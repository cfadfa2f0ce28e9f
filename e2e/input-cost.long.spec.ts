import { medianCost } from '../bench/browser/cost.ts';
import { everyGame } from '../bench/browser/scripts.ts';
import { handsOn } from './support/steps.ts';
import { expect, openSave, test } from './support/test.ts';

/** The most that a typical input may cost, motion included. `npm run bench -- play` prints these. */
const BUDGETS = {
  pairs: { layouts: 3, elements: 16 },
  memoria: { layouts: 4, elements: 24 },
  klotski: { layouts: 3, elements: 10 },
  2048: { layouts: 2, elements: 24 },
  hangman: { layouts: 5, elements: 28 },
};
const INPUTS = 5;

test.use({
  viewport: { width: 390, height: 780 },
  contextOptions: { reducedMotion: 'no-preference' },
});

for (const { game, setup, moves, steps } of everyGame()) {
  test(`an input to ${game} lays out and changes little`, async ({ page, context }) => {
    await openSave(page, game, setup, moves);
    const tab = { page, hands: handsOn(page), devtools: await context.newCDPSession(page) };
    const { layouts, elements } = await medianCost(tab, steps.slice(0, INPUTS));
    expect(elements).toBeGreaterThan(0);
    expect(elements).toBeLessThanOrEqual(BUDGETS[game].elements);
    expect(layouts).toBeLessThanOrEqual(BUDGETS[game].layouts);
  });
}

test('a move in 2048 ends the motion of the move before it', async ({ page, context }) => {
  const board = [
    [2, 0, 0],
    [0, 0, 0],
    [0, 0, 0],
  ];
  await openSave(page, '2048', { board, seed: 1 });
  const browser = await context.newCDPSession(page);
  await browser.send('Animation.setPlaybackRate', { playbackRate: 0 });
  const running = `document.querySelector('.tray-board').getAnimations({ subtree: true })`;
  await page.keyboard.press('ArrowRight');
  await expect.poll(() => page.evaluate(`(globalThis.first = ${running}).length`)).toBe(2);
  await page.keyboard.press('ArrowDown');
  await expect
    .poll(() => page.evaluate('first.map(({ playState }) => playState)'))
    .toEqual(['finished', 'finished']);
  expect(await page.evaluate(`${running}.length`)).toBeGreaterThan(0);
});

test('a win’s confetti falls in a worker, and is cleared away', async ({ page }) => {
  await openSave(page, 'hangman', { word: 'ox', language: 'en' }, ['guess o']);
  const closed = new Promise((resolve) =>
    page.on('worker', (worker) => worker.url().includes('confetti') && worker.on('close', resolve)),
  );
  await page.getByRole('button', { name: 'X', exact: true }).click();
  await closed;
  await expect(page.locator('canvas')).toHaveCount(0);
});
