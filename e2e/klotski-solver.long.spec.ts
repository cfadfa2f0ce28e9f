import { askForHelp, blocks, CLASSIC, drag, expectMoves } from './support/klotski.ts';
import {
  button,
  chooseFromMenu,
  expect,
  figure,
  openSave,
  saved,
  test,
  visitOnce,
} from './support/test.ts';

test('a hint shows a move without playing it, and best moves count', async ({ page }) => {
  await openSave(page, 'klotski', CLASSIC);
  await askForHelp(page, 'Hint');
  await expect(page.getByText(/^Slide this block \w+\. 81 moves to go\.$/)).toBeVisible();
  await expectMoves(page, 0);
  await chooseFromMenu(page, 'Settings', 'Show moves to go');
  await button(page, 'Next best move').evaluate((next) => [1, 2, 3, 4, 5].map(() => next.click()));
  await expectMoves(page, 5);
  await expect(figure(page, 'To go')).toHaveText('76');
});

const INTERRUPTIONS = {
  Stop: (page) => button(page, 'Stop').click(),
  Undo: (page) => button(page, 'Undo').click(),
  'S, from the speed buttons,': (page) => page.getByRole('radio', { name: '1×' }).press('s'),
  'a hand on the board': (page) => drag(page, 'Big block at b1', [0, 0]),
  'the menu': (page) => button(page, 'Menu').click(),
};

for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`${name} halts Solve all`, async ({ page }) => {
    await page.clock.install();
    await openSave(page, 'klotski', CLASSIC);
    await askForHelp(page, 'Hint');
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await page.keyboard.press('s');
    await expectMoves(page, 1);
    await page.clock.runFor(700);
    await expectMoves(page, 2);
    await interrupt(page);
    await expect(button(page, 'Next best move')).toBeVisible();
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
  await expect(button(page, 'Hint')).toBeDisabled();
});

test('a long search shows its progress and can be cancelled, while play goes on', async ({
  page,
}) => {
  const layout = ['AAAAAAAAAAAA', 'BCDEFGHIJKL.', ...Array(10).fill('.'.repeat(12))].join('/');
  await openSave(page, 'klotski', { layout, goal: 'A a12' });
  await button(page, 'Cancel').click();
  await expect(page.getByRole('progressbar')).toBeHidden();
  await drag(page, 'Small block at a2', [0, 2]);
  await expectMoves(page, 1);
});

async function expectSolveAllToWin(page) {
  await page.goto('#/klotski');
  await button(page, 'Play').click();
  await expectMoves(page, 0);
  const start = await blocks(page);
  await askForHelp(page, 'Solve all');
  await page.getByRole('radio', { name: '4×' }).check();
  const ending = page.getByRole('region', { name: 'The dragon is free!' });
  await expect(ending).toContainText('Moves18', { timeout: 60_000 });
  await expect(ending).toContainText('Played with help');
  await expect(figure(page, 'Your best')).toHaveText('–');
  await button(page, 'Restart').click();
  await expectMoves(page, 0);
  expect(await blocks(page)).toEqual(start);
}

test('Solve all wins in the fewest moves, and sets no record', ({ page }) =>
  expectSolveAllToWin(page));

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('Solve all wins with no network', async ({ page, context }) => {
    await visitOnce(page, '#/');
    await context.setOffline(true);
    await page.reload();
    await expectSolveAllToWin(page);
  });
});

test('a move that led away comes back as a puzzle', async ({ page }) => {
  await openSave(page, 'klotski', { layout: 'ABBC/ABBC/D..E/D..E/G...' });
  for (const [name, shift] of [
    ['Small block at a5', [1, 0]],
    ['Small block at b5', [-1, 0]],
    ['Big block at b1', [0, 3]],
  ]) {
    await drag(page, name, shift);
  }
  await button(page, 'Review').waitFor();
  await saved(page);
  await chooseFromMenu(page, 'Practise your mistakes');
  await drag(page, 'Big block at b1', [0, 3]);
  await expect(page.getByRole('heading', { name: 'Yes, that’s it!' })).toBeVisible();
  await expect(page.getByRole('main')).toContainText('Big block at b1 to b4. That leaves 0 moves');
});
