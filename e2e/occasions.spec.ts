import { dailySetup as memoriaOfDay } from '../src/games/memoria/daily.ts';
import { dailySetup as pairsOfDay } from '../src/games/pairs/daily.ts';
import { answers, deck, SPACE } from './support/memoria.ts';
import { card, EIGHT_CARDS, turns } from './support/pairs.ts';
import { button, chooseFromMenu, codeOf, expect, openSave, saved, test } from './support/test.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const DAY = '2026-01-31';
const copied = (page) => page.evaluate(() => navigator.clipboard.readText());
const row = (page, name) => page.getByRole('row', { name }).getByRole('cell');
const word = (page) => page.getByRole('img', { name: /^The word: / });

async function reload(page) {
  await saved(page);
  await page.reload();
}

async function findPair(page, positions) {
  for (const position of positions) await card(page, position).click();
  await button(page, 'Continue').click();
}

test('daily Pairs outlives a reload, and Continue then deals at the player’s own table', async ({
  page,
}) => {
  const { cards } = pairsOfDay(DAY);
  const pairs = [...new Set(cards)].map((face) => [cards.indexOf(face), cards.lastIndexOf(face)]);
  await page.goto(`#/daily/pairs/${DAY}`);
  await findPair(page, pairs[0]);
  await reload(page);
  for (const pair of pairs.slice(1)) await findPair(page, pair);
  await expect(row(page, 'Mistakes')).toHaveText('0');
  await page.keyboard.press('Escape');
  await button(page, 'Continue').click();
  await expect(page).toHaveURL(/#\/pairs$/);
  await expect(button(page, /face down/)).toHaveCount(20);
});

test('daily Memoria keeps its last row on the table, and a theme is then played apart', async ({
  page,
}) => {
  const [right] = answers(memoriaOfDay(DAY), 1);
  await page.goto(`#/daily/memoria/${DAY}`);
  await button(page, 'Ready').click();
  await reload(page);
  await deck(page)
    .nth((right + 1) % 8)
    .click();
  await expect(row(page, 'Rounds')).toHaveText('0');
  await reload(page);
  await expect(row(page, 'Rounds')).toHaveText('0');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Review')).toBeVisible();
  await button(page, 'Continue').click();
  await button(page, /^Sea /).click();
  await expect(page).toHaveURL(/#\/memoria$/);
  await expect(deck(page).or(button(page, 'Ready')).first()).toBeVisible();
});

test('daily Hangman uses up no word of the list that the player is part-way through', async ({
  page,
}) => {
  const list = { format: 1, title: 'Week 3', language: 'en', words: [['cat'], ['act'], ['tact']] };
  await page.goto(`#/list/${codeOf(list)}`);
  await button(page, 'C').click();
  await page.goto(`#/daily/hangman/${DAY}`);
  await page.getByRole('heading', { name: 'Daily Hangman' }).waitFor();
  await button(page, 'Z').click();
  await reload(page);
  await button(page, /^Z, /).waitFor();
  await page.keyboard.type('abcdefghijklmnopqrstuvwxy');
  await button(page, 'Copy result').waitFor();
  await page.keyboard.press('Escape');
  await button(page, 'Next word').click();
  await expect(page).toHaveURL(/#\/hangman$/);
  await expect(page.getByRole('contentinfo')).toContainText('1 of 3');
  await expect(button(page, 'C, in the word')).toBeVisible();
});

test('a Hangman challenge that is won stays in sight', async ({ page, browser }) => {
  await openSave(page, 'hangman', { word: 'ox', language: 'en' }, ['guess z', 'guess o']);
  await page.keyboard.type('x');
  await button(page, 'Challenge a friend').click();
  await expect.poll(() => copied(page)).toContain('#/challenge/');

  const friend = await browser.newPage();
  await friend.clock.install();
  await friend.goto(await copied(page));
  await word(friend).waitFor();
  await friend.keyboard.type('ox');
  await expect(row(friend, 'Misses')).toHaveText(['0', '1']);
  await friend.keyboard.press('Escape');
  await friend.clock.runFor(15_000);
  await expect(friend).toHaveURL(/#\/challenge\//);
  await button(friend, 'Next word').click();
  await expect(word(friend)).toHaveAccessibleName(/blank/);
  await friend.close();
});

test('a Pairs challenge outlives a reload', async ({ page }) => {
  await openSave(page, 'pairs', { cards: EIGHT_CARDS }, turns('0-2 0-4 0-1 2-3 4-5 6-7'));
  await button(page, 'Challenge a friend').click();
  await expect.poll(() => copied(page)).toContain('#/challenge/');
  await page.goto(await copied(page));
  await page.getByRole('heading', { name: 'Pairs challenge' }).waitFor();
  await findPair(page, [0, 1]);
  await reload(page);
  for (const first of [2, 4, 6]) await findPair(page, [first, first + 1]);
  await expect(row(page, 'Mistakes')).toHaveText(['0', '1']);
});

test('a Memoria challenge outlives a reload', async ({ page }) => {
  const [right] = answers(SPACE, 1);
  await openSave(page, 'memoria', SPACE, ['ready', `pick ${right}`, 'end']);
  await button(page, 'Continue').click();
  await button(page, 'Challenge a friend').click();
  await expect.poll(() => copied(page)).toContain('#/challenge/');
  await page.goto(await copied(page));
  await button(page, 'Ready').click();
  await reload(page);
  await deck(page)
    .nth((right + 1) % 8)
    .click();
  await expect(row(page, 'Rounds')).toHaveText(['0', '1']);
});

test('once an ending is closed, the menu still has Review and Challenge', async ({ page }) => {
  await openSave(page, 'pairs', { cards: EIGHT_CARDS }, turns('0-1 2-3 4-5'));
  await button(page, 'Menu').click();
  await expect(button(page, 'Review')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await findPair(page, [6, 7]);
  await button(page, 'Close').click();
  await chooseFromMenu(page, 'Challenge a friend');
  await expect.poll(() => copied(page)).toContain('#/challenge/');
  await chooseFromMenu(page, 'Review');
  await expect(page).toHaveURL(/#\/review\//);
});
