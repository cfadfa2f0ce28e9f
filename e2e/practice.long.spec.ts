import {
  announced,
  button,
  chooseFromMenu,
  expect,
  openSave,
  saved,
  test,
} from './support/test.ts';

/** Down keeps the game alive. Left, the only other move, loses whichever tile comes. */
const LAST_CHANCE = [
  [8, 32, 16],
  [128, 8, 64],
  [0, 16, 32],
];

test('a mistake comes back as a puzzle, and again the next day until it is solved', async ({
  page,
}) => {
  await page.clock.setFixedTime(new Date('2027-01-05T12:00'));
  await openSave(page, '2048', { board: LAST_CHANCE, seed: 1 });
  await page.keyboard.press('ArrowLeft');
  await expect(button(page, 'Review')).toBeVisible();
  await saved(page);

  await chooseFromMenu(page, 'Practise your mistakes');
  await expect(page.getByRole('heading', { name: 'You were here today.' })).toBeVisible();
  await page.keyboard.press('ArrowUp');
  await expect(announced(page)).toContainText('Nothing can move that way.');
  await button(page, 'Left').click();
  await expect(announced(page)).toContainText(
    /come back tomorrow.*“Down” has better odds.*the next tile can end the game/,
  );
  await button(page, 'Next').click();
  await expect(page.getByText('You found 0 of 1.')).toBeVisible();
  await saved(page);
  await page.reload();
  await expect(page.getByText('Coming back tomorrow: 1.')).toBeVisible();

  await page.clock.setFixedTime(new Date('2027-01-07T12:00'));
  await page.goto('#/progress');
  await page.reload();
  await page.getByRole('link', { name: 'Practise your mistakes' }).click();
  await expect(page.getByRole('heading', { name: 'You were here on Tuesday.' })).toBeVisible();
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('heading', { name: 'Yes, that’s it!' })).toBeVisible();
  await saved(page);
  await page.reload();
  await expect(page.getByText('Nothing to practise just now')).toBeVisible();
  await expect(page.getByText('Coming back tomorrow')).toBeHidden();
});

test('Progress charts the accuracy that reviews give', async ({ page }) => {
  const board = [
    [2, 0, 0],
    [0, 0, 0],
    [0, 0, 2],
  ];
  const given = [];
  for (const seed of [1, 2]) {
    await openSave(page, '2048', { board, seed });
    while (!(await button(page, 'Review').isVisible()))
      for (const key of 'asdw') await page.keyboard.press(key);
    await button(page, 'Review').click();
    given.push(
      (
        await page
          .getByText(/Accuracy: \d+%\.$/)
          .first()
          .textContent()
      ).match(/\d+%/)[0],
    );
  }
  await page.goto('#/progress');
  const chart = page.getByRole('table', { name: 'Accuracy in reviewed games' });
  await expect(chart.getByRole('cell')).toHaveText(given);
});
