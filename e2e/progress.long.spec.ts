import type { Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { halfYearOf, openProgress, resultOf } from './support/progress.ts';
import { button, expect, openSave, test } from './support/test.ts';

test.use({ timezoneId: 'UTC' });

const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const rowsOf = (page: Page, game: string) => region(page, game).getByRole('row');
const history = (page: Page) => region(page, 'History').getByRole('link');
const on = (date: number) => Date.UTC(2021, 0, date, 12);
const resultsOf = (...changes: object[]) => changes.map((one, index) => resultOf(one, index));
const missed = (word: string, measure: number, outcome = 'won') => ({
  ...{ game: 'hangman', variant: 'en', measure, outcome },
  details: { word, language: 'en', hint: 'A wild cat' },
});

test('an empty page leads to a game, and a finished game leads to its review', async ({ page }) => {
  await page.goto('#/progress');
  await expect(page.getByText('Your progress starts with one game')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Play 2048' })).toHaveAttribute('href', '#/2048');

  const board = [
    [512, 512, 8],
    [16, 32, 64],
    [8, 16, 32],
  ];
  await openSave(page, '2048', { board, seed: 1 });
  await page.keyboard.press('ArrowLeft');
  await expect(page.getByText('Played with help')).toBeVisible();
  await page.goto('#/progress');
  await expect(history(page)).toHaveText([/2048 Classic · 3 × 3.*Score 1,024.*With help/]);
  await history(page).click();
  await expect(page.getByRole('slider')).toBeVisible();
});

test('bests and charts compare like with like, and keep helped games apart', async ({ page }) => {
  await openProgress(
    page,
    resultsOf(
      { measure: 9, stars: 1, endedAt: on(5) },
      { measure: 30, stars: 1, variant: '12', endedAt: on(6) },
      { measure: 4, stars: 2, endedAt: on(19) },
      { measure: 7, stars: 2, endedAt: on(20) },
      { measure: 0, stars: 3, helped: true, endedAt: on(21) },
      { game: 'klotski', variant: 'easy', measure: 14, par: 10, endedAt: on(4) },
      { game: 'klotski', variant: 'easy', measure: 27, par: 25, endedAt: on(12) },
      { measure: 1, player: 'someone-else', endedAt: on(20) },
    ),
  );
  const pairs = region(page, 'Pairs');
  await expect(pairs.getByRole('definition')).toHaveText(['5', '5', '3', '5 mins']);
  await expect(pairs).toContainText(/Best\s+Mistakes 4/);
  await expect(rowsOf(page, 'Pairs')).toHaveText([
    'Week fromMistakesWith help',
    '4 Jan9',
    '18 Jan5.5 0',
  ]);
  await pairs.getByRole('combobox').selectOption('12 pairs');
  await expect(pairs).toContainText(/Best\s+Mistakes 30/);
  // One week is no chart.
  await expect(rowsOf(page, 'Pairs')).toHaveCount(0);
  await expect(rowsOf(page, 'Klotski')).toHaveText([
    'Week fromMoves over the fewest',
    '4 Jan4',
    '11 Jan2',
  ]);
  await expect(page.locator('.progress-card h2')).toHaveText(['Pairs', 'Klotski']);
  await expect(region(page, 'Klotski')).toContainText('27 (fewest 25)');
});

test('the history turns its pages, and can show one game', async ({ page }) => {
  await openProgress(page, halfYearOf(25));
  await expect(history(page).first()).toHaveAttribute('href', '#/review/game-24~b');
  await button(page, 'Older').click();
  await button(page, 'Older').click();
  await expect(history(page)).toHaveCount(5);
  await expect(history(page).last()).toHaveAttribute('href', '#/review/game-0~b');
  await expect(button(page, 'Older')).toBeDisabled();
  await region(page, 'History').getByRole('combobox').selectOption('Memoria');
  await expect(history(page)).toHaveText(Array(5).fill(/^Memoria/));
});

test('the words missed most can be practised in Hangman', async ({ page }) => {
  await openProgress(page, resultsOf(missed('lynx', 10, 'lost'), missed('cat', 0)));
  const words = region(page, 'Words missed most').getByRole('listitem');
  await expect(words).toHaveText(['lynx 10 misses']);
  await button(page, 'Practise these').click();
  await expect(page.getByText('Player 1’s words to practise').first()).toBeVisible();
  await button(page, 'L').waitFor();
  for (const letter of 'lynx') await page.keyboard.press(letter);
  await page.locator('.ending').waitFor();
  await page.goto('#/progress');
  await expect(history(page).first()).toContainText(/lynx.*Misses 0/);
  await expect(words).toHaveCount(0);
});

test('the CSV has a row a game, and a word is never taken for a formula', async ({ page }) => {
  await openProgress(page, resultsOf({ measure: 3, helped: true }, missed('=sum("a",b)', 4)));
  const saving = page.waitForEvent('download');
  await button(page, 'Export as CSV').click();
  const text = await readFile(await (await saving).path(), 'utf8');
  expect(text.split('\r\n').slice(1)).toEqual([
    '"2021-01-31 12:00:00","Player 1","Pairs","8 pairs","Won","Mistakes",3,,,60,1,',
    `"2021-01-31 12:00:00","Player 1","Hangman","English","Won","Misses",4,,,60,0,"'=sum(""a"",b)"`,
    '',
  ]);
});

test('half a year of play prints on one sheet', async ({ page }) => {
  await openProgress(page, halfYearOf(300));
  const margin = { top: '15mm', bottom: '15mm', left: '15mm', right: '15mm' };
  for (const format of ['A4', 'Letter']) {
    const pdf = (await page.pdf({ format, margin })).toString('latin1');
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});

test('the stars of Memoria with one’s own set are in the total, as in the history', async ({
  page,
}) => {
  const own = { game: 'memoria', variant: 'own/8x8', best: 'highest', measure: 6, stars: 2 };
  await openProgress(page, resultsOf({ ...own, outcome: 'lost' }));
  await expect(history(page).getByRole('img', { name: '2 stars of 3' })).toBeVisible();
  await expect(region(page, 'Memoria').locator('.totals')).toContainText('Stars2');
});
