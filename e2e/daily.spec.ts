import { dailySetup as memoriaOfDay } from '../src/games/memoria/dealing.ts';
import { dailySetup as pairsOfDay } from '../src/games/pairs/dealing.ts';
import { answers, deck, playRound, stopTime, wait } from './support/memoria.ts';
import { card, EIGHT_CARDS, turns } from './support/pairs.ts';
import {
  button,
  chooseFromMenu,
  codeOf,
  expect,
  figure,
  openSave,
  saved,
  test,
  turnOn,
} from './support/test.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'], timezoneId: 'Pacific/Auckland' });

const copied = (page) => page.evaluate(() => navigator.clipboard.readText());
const row = (page, name) => page.getByRole('row', { name }).getByRole('cell');
const ending = (page) => page.locator('.ending');
const DAY = '2026-01-31';
const NEARLY_OVER = {
  board: [
    [512, 512, 8],
    [16, 32, 64],
    [8, 16, 32],
  ],
  seed: 1,
};

async function reload(page) {
  await saved(page);
  await page.reload();
}

test('a small phone shows a chosen day’s puzzles, and names Memoria’s', async ({ page }) => {
  // A month that touches six weeks.
  await page.clock.setFixedTime('2027-05-15T12:00Z');
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('#/daily');
  await page.locator('[aria-current=date]').click();
  const memoria = page.getByRole('link', { name: /Memoria/ });
  await expect(memoria).toBeInViewport();
  await memoria.click();
  await expect(page.getByRole('heading', { name: 'Daily Memoria' })).toBeInViewport({ ratio: 0.9 });
});

async function findPair(page, positions) {
  for (const position of positions) await card(page, position).click();
  await button(page, 'Continue').click();
}

test('a daily puzzle is played beside one’s own game, counts once, and leads to the next', async ({
  page,
}) => {
  const { cards } = pairsOfDay('2027-02-01');
  const pairs = [...new Set(cards)].map((face) => [cards.indexOf(face), cards.lastIndexOf(face)]);
  await page.clock.setFixedTime('2027-01-31T12:00:00Z');
  await openSave(page, 'pairs', { cards: EIGHT_CARDS }, ['pick 0']);
  await page.goto('#/');
  await page.getByRole('link', { name: 'Daily Pairs' }).click();
  await expect(page).toHaveURL(/daily\/pairs\/2027-02-01$/);
  await findPair(page, pairs[0]);
  await reload(page);
  for (const pair of pairs.slice(1)) await findPair(page, pair);
  await expect(ending(page).getByRole('img', { name: '3 stars of 3' })).toBeVisible();
  await expect(ending(page)).toContainText(/Streak\s*1/);
  await button(page, 'Share').click();
  await expect
    .poll(() => copied(page))
    .toMatch(
      /^Parlour · Daily Pairs · 1 February 2027\n⭐⭐⭐\n(.*\n)*Mistakes: 0\n⏱️ [\d:]+\nhttp.*#\/daily\/pairs\/2027-02-01$/,
    );
  expect(await copied(page)).not.toContain(cards[0]);

  await reload(page);
  await button(page, 'Next: Memoria').click();
  await expect(page).toHaveURL(/daily\/memoria\/2027-02-01$/);
  await page.goto('#/');
  await expect(page.getByRole('link', { name: /Daily Pairs: done.*Mistakes 0/ })).toBeVisible();
  await page.getByRole('link', { name: '1-day streak' }).click();
  await button(page, 'Previous month').click();
  await button(page, /15 January 2027: 0 of/).click();
  await expect(page.getByRole('link', { name: 'Daily 2048' })).toHaveAttribute(
    'href',
    '#/daily/2048/2027-01-15',
  );
  await page.goto('#/');
  await page.getByRole('link', { name: /Pairs.*Carry on/ }).click();
  await expect(button(page, /face down/)).toHaveCount(7);
});

test('an earlier day’s puzzle shows its date, and Back returns to that day with it begun', async ({
  page,
}) => {
  await page.clock.setFixedTime('2027-01-01T00:00Z');
  await page.goto('#/daily');
  await button(page, 'Previous month').click();
  await button(page, /30 December 2026/).click();
  await page.getByRole('link', { name: 'Daily Hangman' }).click();
  await expect(page.getByText('30 December 2026', { exact: true })).toBeVisible();
  await button(page, 'E').click();
  await saved(page);
  await page.goBack();
  await expect(page.getByRole('link', { name: /Carry on/ })).toHaveAttribute(
    'href',
    '#/daily/hangman/2026-12-30',
  );
});

test('the home page turns to the new day at midnight', async ({ page }) => {
  await page.clock.install({ time: '2027-01-31T10:59:00Z' });
  await page.goto('#/');
  const daily = page.getByRole('link', { name: 'Daily Klotski' });
  await expect(daily).toHaveAttribute('href', /2027-01-31$/);
  await page.clock.runFor(90_000);
  await expect(daily).toHaveAttribute('href', /2027-02-01$/);
  await expect(page.getByRole('heading', { name: /Today Monday,? 1 February/ })).toBeVisible();
});

test('a daily offers no solver, and its first hint says what it costs', async ({ page }) => {
  await page.goto(`#/daily/klotski/${DAY}`);
  await button(page, 'Hint').click();
  await expect(page.getByRole('dialog')).toContainText('your one attempt that counts');
  await button(page, 'Keep trying').click();
  await page.keyboard.press('s');
  await button(page, 'Menu').click();
  await expect(page.getByRole('button', { name: /Solve all|best move|level/i })).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expect(figure(page, 'Moves')).toHaveText('0');
});

test('a daily whose deal was first seen as a challenge is helped', async ({ page }) => {
  const deal = { format: 1, game: 'memoria', setup: memoriaOfDay(DAY), moves: [] };
  // With time stopped, Ready cannot run out before it is pressed.
  const runUntilShown = (part) =>
    expect
      .poll(() => page.clock.runFor(500).then(() => part.isVisible()), { intervals: [50] })
      .toBe(true);
  await stopTime(page);
  await page.goto(`#/challenge/${codeOf(deal)}`);
  await runUntilShown(button(page, 'Ready'));
  await page.goto(`#/daily/memoria/${DAY}`);
  await page.getByRole('heading', { name: 'Daily Memoria' }).waitFor();
  await runUntilShown(button(page, 'Ready'));
  await button(page, 'Ready').press('Enter');
  await page.clock.runFor(2000);
  await deck(page)
    .nth((answers(deal.setup, 1)[0] + 1) % 8)
    .press('Enter');
  await runUntilShown(ending(page));
  await expect(ending(page)).toContainText('Played with help');
});

test('a daily link leads a gentle player to their own game, or home if it is hidden', async ({
  page,
}) => {
  await turnOn(page, 'Gentle mode');
  await page.getByRole('switch', { name: 'Klotski' }).uncheck();
  await page.goto(`#/daily/2048/${DAY}`);
  await expect(page).toHaveURL(/#\/2048$/);
  await page.goto(`#/daily/klotski/${DAY}`);
  await expect(page).toHaveURL(/#\/$/);
  await page.goto('#/2048/journey');
  await expect(page).toHaveURL(/#\/2048$/);
  await page.goto('#/daily');
  await expect(page).toHaveURL(/#\/$/);
});

test('a returned challenge names both people, whoever opens it', async ({ page }) => {
  const answers = { name: 'Ana', result: { won: true, measure: 1 } };
  const meta = { name: 'Ben', result: { won: true, measure: 3 }, answers };
  const setup = { word: 'ox', language: 'en' };
  await page.goto(`#/challenge/${codeOf({ format: 1, game: 'hangman', setup, moves: [], meta })}`);
  await expect(page.getByText('Ana came out ahead')).toBeVisible();
  await expect(page.getByRole('rowheader')).toHaveText(['Ana', 'Ben']);
});

test('a challenge offers a friend the same deal, and comes back with both results', async ({
  page,
  browser,
}) => {
  await openSave(page, 'hangman', { word: 'ox', language: 'en' });
  await page.keyboard.type('zox');
  await chooseFromMenu(page, 'Challenge a friend');
  await expect.poll(() => copied(page)).toContain('#/challenge/');

  const friend = await browser.newPage();
  await friend.addInitScript(() => (navigator.share = async ({ text }) => (window.shared = text)));
  await friend.clock.install();
  await friend.goto(await copied(page));
  await button(friend, 'O').click();
  await reload(friend);
  await friend.getByRole('link', { name: 'Home' }).click();
  const waiting = friend.getByRole('link', { name: /Hangman challenge/ });
  await waiting.click();
  await button(friend, 'X').click();
  await expect(ending(friend)).toContainText('You came out ahead');
  await friend.clock.runFor(15_000);
  await button(friend, 'Send back').click();
  const shared = await friend.waitForFunction('window.shared');
  const [link] = (await shared.jsonValue()).match(/http\S+/);
  await friend.goto(link);
  await expect(row(friend, 'Player 1').first()).toHaveText('1');
  await expect(friend.getByText('Player 2 came out ahead')).toBeVisible();
  await friend.getByRole('link', { name: 'Home' }).click();
  await friend.getByRole('list', { name: 'Games' }).waitFor();
  await expect(waiting).toHaveCount(0);
  await friend.close();

  await page.goto(link);
  await expect(page.getByText('Player 2 came out ahead')).toBeVisible();
  await expect(row(page, 'Player 1').first()).toHaveText('1');
  await expect(row(page, 'Player 2').first()).toHaveText('0');
});

test('moves that came in a link earn no best', async ({ page }) => {
  await openSave(page, 'pairs', { cards: EIGHT_CARDS }, turns('0-1 2-3 4-5'));
  await findPair(page, [6, 7]);
  await expect(ending(page)).toContainText('Begun in a link or file');
  await expect(ending(page)).not.toContainText('Your best');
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

test('a week starts on the region’s day in a browser that has only `weekInfo`', async ({
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperties(Intl.Locale.prototype, {
      getWeekInfo: { value: undefined },
      weekInfo: { value: { firstDay: 7 } },
    }),
  );
  await page.goto('#/daily');
  await expect(page.locator('.calendar-days > .quiet')).toHaveText([...'SMTWTFS']);
});

test('a Memoria daily that ends early shows its star at home, as in the history', async ({
  page,
}) => {
  await stopTime(page);
  await page.goto('#/daily/memoria');
  for (let round = 1; round <= 4; round++) {
    await playRound(page);
    await wait(page, 2500);
  }
  await button(page, 'Ready').click();
  await page.clock.runFor(1500);
  const [right] = answers(memoriaOfDay('2027-02-01'), 5);
  await deck(page)
    .nth(right === 0 ? 1 : 0)
    .click();
  await wait(page, 4000);
  await page.goto('#/');
  const daily = page.getByRole('link', { name: /Daily Memoria: done/ });
  await expect(daily.getByRole('img', { name: '1 star of 3' })).toBeVisible();
});
