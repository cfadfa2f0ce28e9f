import { button, codeOf, expect, figure, openSave, saved, test } from './support/test.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'], timezoneId: 'Pacific/Auckland' });

const copied = (page) => page.evaluate(() => navigator.clipboard.readText());
const row = (page, name) => page.getByRole('row', { name }).getByRole('cell');
const NEARLY_OVER = {
  board: [
    [512, 512, 8],
    [16, 32, 64],
    [8, 16, 32],
  ],
  seed: 1,
};

test('a small phone shows a chosen day’s puzzles, and names Memoria’s', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('#/daily');
  await page.locator('[aria-current=date]').click();
  const memoria = page.getByRole('link', { name: /Memoria/ });
  await expect(memoria).toBeInViewport();
  await memoria.click();
  await expect(page.getByRole('heading', { name: 'Daily Memoria' })).toBeInViewport({ ratio: 0.9 });
});

test('a daily puzzle is played beside one’s own game, counts once, and is shared without spoilers', async ({
  page,
}) => {
  await page.clock.setFixedTime('2027-01-31T12:00:00Z');
  await openSave(page, 'klotski', { layout: 'ABBC/ABBC/DEEF/DGHF/I..J' }, ['G b5']);
  await page.goto('#/');
  await page.getByRole('link', { name: 'Daily Klotski' }).click();
  await expect(page).toHaveURL(/daily\/klotski\/2027-02-01$/);
  await expect(figure(page, 'Moves')).toHaveText('0');
  const result = page.getByRole('dialog', { name: 'Daily Klotski' });
  for (
    let move = 1, fewest = Number(await figure(page, 'Fewest').textContent());
    move <= fewest;
    move++
  ) {
    await button(page, /best move/i).click();
    await expect(figure(page, 'Moves')).toHaveText(String(move));
  }
  await result.getByRole('button', { name: 'Copy result' }).click();
  expect(await copied(page)).toMatch(
    /^Parlour · Daily Klotski · 1 February 2027\n(★.*\n)?Result: Won · Moves: \d+ · Time: [\d:]+ · Help: Some\nhttp.*#\/daily\/klotski\/2027-02-01$/,
  );

  await saved(page);
  await page.reload();
  await result.getByRole('button', { name: 'More daily puzzles' }).click();
  await expect(page.getByRole('heading', { name: 'A streak of 1 day.' })).toBeVisible();
  await button(page, 'Previous month').click();
  await button(page, /15 January 2027: 0 of/).click();
  await expect(page.getByRole('link', { name: 'Daily 2048' })).toHaveAttribute(
    'href',
    '#/daily/2048/2027-01-15',
  );
  await page.goto('#/');
  await expect(page.getByRole('link', { name: 'Daily Klotski: done' })).toBeVisible();
  await page.getByRole('link', { name: /Klotski.*Carry on/ }).click();
  await expect(figure(page, 'Moves')).toHaveText('1');
});

test('a new game leaves the day’s attempt as it was', async ({ page }) => {
  await page.goto('#/daily/2048/2027-01-31');
  await expect(page.getByRole('table')).toBeVisible();
  for (const key of 'asdw') await page.keyboard.press(key);
  const attempt = await page.getByRole('table').ariaSnapshot();
  await button(page, 'New game').click();
  await expect(page).toHaveURL(/#\/2048$/);
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Daily 2048' })).toBeVisible();
  expect(await page.getByRole('table').ariaSnapshot()).toBe(attempt);
});

test('a challenge offers a friend the same deal, then shows both results', async ({
  page,
  browser,
}) => {
  await openSave(page, '2048', NEARLY_OVER);
  await page.keyboard.press('ArrowLeft');
  await button(page, 'Challenge a friend').click();
  await expect.poll(() => copied(page)).toContain('#/challenge/');

  const friend = await browser.newPage();
  await friend.goto(await copied(page));
  await expect(friend.getByRole('cell', { name: '512' })).toHaveCount(2);
  await friend.keyboard.press('ArrowLeft');
  await expect(friend.getByText('A dead heat!')).toBeVisible();
  await expect(row(friend, 'Score')).toHaveText(['1,024', '1,024']);
  await friend.close();
});

test('a date that does not exist, or a damaged challenge, is named', async ({ page }) => {
  await page.goto('#/daily/2048/2027-02-30');
  await expect(page.getByRole('alert')).toContainText(
    'no daily puzzle at “#/daily/2048/2027-02-30”',
  );
  await page.goto(
    `#/challenge/${codeOf({ format: 1, game: '2048', setup: NEARLY_OVER, moves: ['up'] })}`,
  );
  await expect(page.getByRole('alert')).toContainText('Move 1, “up”, is not allowed.');
});
