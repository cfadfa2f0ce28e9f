import { blocks, CLASSIC, drag, expectMoves } from './support/klotski.ts';
import { button, expect, figure, openSave, test } from './support/test.ts';

test('a hint shows a move without playing it, and best moves count', async ({ page }) => {
  await openSave(page, 'klotski', CLASSIC);
  await button(page, 'Hint').click();
  await expect(page.getByText(/^Slide this block \w+\. 81 moves to go\.$/)).toBeVisible();
  await expectMoves(page, 0);
  await button(page, 'Settings').click();
  await page.getByRole('switch', { name: 'Show moves to go' }).check();
  await button(page, 'Close').click();
  await button(page, 'Next best move').evaluate((next) => [1, 2, 3, 4, 5].map(() => next.click()));
  await expectMoves(page, 5);
  await expect(figure(page, 'To go')).toHaveText('76');
});

const INTERRUPTIONS = {
  Stop: (page) => button(page, 'Stop').click(),
  Undo: (page) => button(page, 'Undo').click(),
  Hint: (page) => button(page, 'Hint').click(),
  Sound: (page) => button(page, 'Sound').click(),
  'a hand on the board': (page) => drag(page, 'Big block at b1', [0, 0]),
  'the menu': (page) => button(page, 'Menu').click(),
};

for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`${name} halts Solve all`, async ({ page }) => {
    await page.clock.install();
    await openSave(page, 'klotski', CLASSIC);
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await button(page, 'Solve all').click();
    await expectMoves(page, 1);
    await page.clock.runFor(700);
    await expectMoves(page, 2);
    await interrupt(page);
    await expect(button(page, 'Solve all')).toBeVisible();
    await page.clock.runFor(5000);
    if (name === 'the menu') await button(page, 'Close').click();
    // The worker answers in order, so a stray move of the solver would come before this one.
    await button(page, 'Next best move').click();
    await expectMoves(page, name === 'Undo' ? 2 : 3);
  });
}

test('an unsolvable layout is called so', async ({ page }) => {
  await openSave(page, 'klotski', { layout: 'ABBC/ABBC/DEFG/DEHG/I..J' });
  await expect(page.getByRole('main')).toContainText('This layout is unsolvable.');
  await button(page, 'Solve all').click();
  await expect(page.getByRole('status')).toHaveText('This layout is unsolvable.');
  await expectMoves(page, 0);
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('Solve all wins in the fewest moves, and sets no record', async ({ page, context }) => {
    await page.goto('#/');
    await page.evaluate(() => navigator.serviceWorker.ready);
    await context.setOffline(true);
    await page.reload();
    await page.goto('#/klotski');
    await button(page, 'Play').click();
    await expectMoves(page, 0);
    const start = await blocks(page);
    await button(page, 'Solve all').click();
    await page.getByRole('radio', { name: '4×' }).check();
    const ending = page.getByRole('region', { name: 'The dragon is free!' });
    await expect(ending).toContainText('Solved in 18 moves.', { timeout: 60_000 });
    await expect(ending).toContainText('Played with help');
    await expect(figure(page, 'Your best')).toHaveText('–');
    await button(page, 'Restart').click();
    await expectMoves(page, 0);
    expect(await blocks(page)).toEqual(start);
  });
});
