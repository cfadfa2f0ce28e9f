// Games between people on several devices: going on without someone, and calling them back.
import { card, EIGHT_CARDS, playTurns } from './support/pairs.ts';
import { addPlayer, choosePlayer } from './support/players.ts';
import { button, expect, saved } from './support/test.ts';
import { codeIn, copyPlayer, guestIn, joinRoom, makeRoom, test } from './support/together.ts';
import { link } from './support/words.ts';

const banner = (page) => page.locator('.table-banner');
const inDialog = (page, name) => page.getByRole('dialog').getByRole('button', { name });

async function expectResults(page, count) {
  await saved(page);
  await page.goto('#/progress');
  await page.getByRole('heading', { level: 1 }).waitFor();
  await expect(page.locator('a[href^="#/review/"]')).toHaveCount(count);
}

test('a game goes on after a miss and Home, and without someone, who is told', async ({
  page: ana,
  other: ben,
}) => {
  await ana.addInitScript(() => (navigator.share = async ({ text }) => (window.shared = text)));
  const code = await makeRoom(ana, 'Ana');
  await joinRoom(ben, 'Ben', `#/join/${code}`);
  await expect(ana.locator('.people li')).toHaveCount(2);
  const cat = await guestIn(ana, 'Cat');
  const players = ['Ana', 'Ben', 'Cat'].map((name) => ({ name }));
  const id = await cat.start('pairs', 'turns', { cards: ['fox', 'fox', 'owl', 'owl'], players });
  await link(ben, /Waiting for Ana/).click();
  for (const position of [0, 2]) await card(ana, position).press('Enter');
  await link(ana, 'Home').click();
  await expect(banner(ben)).toContainText('Your turn');

  await link(ana, /Ana’s room/).click();
  await button(ana, 'Nudge').click();
  expect(await ana.evaluate(() => window.shared)).toMatch(new RegExp(`Ben.*Pairs.*\n.*/${id}$`));
  await button(ana, 'Give up or end the game: Pairs · Take turns').click();
  await inDialog(ana, 'Go on without Ben').click();
  await expect(ana.getByRole('dialog')).toContainText('will be told');
  await inDialog(ana, 'Go on without Ben').click();
  await expect(ben.getByText(/Ana.* went on without you/)).toBeVisible();

  await cat.play(id, 'pick 0', 'pick 2');
  await ana.locator(`a[href$="${id}"]`).click();
  await expect(banner(ana)).toContainText('Your turn');
  await playTurns(ana, '0-1 2-3');
  await expect(ana.locator('.ending')).toContainText(/Ana.* wins/);
  await link(ana, 'Back to the room').click();
  await button(ana, 'Hide: Pairs · Take turns').click();
  await expect(link(ana, /Finished/)).toHaveCount(0);
  await link(ben, 'Back to the room').click();
  await expect(link(ben, /Finished/)).toBeVisible();
  await expectResults(ana, 1);
  await expectResults(ben, 0);
});

test('any page calls a player back, tells of a daily and sends a removal', async ({
  page: ana,
  other: ben,
}) => {
  let isCut = false;
  await ana.routeWebSocket(/relay/, (line) => (isCut ? line.close() : line.connectToServer()));
  await ben.addInitScript(() => (navigator.setAppBadge = async (count) => (window.badge = count)));
  const calls = () => expect.poll(() => ben.evaluate(() => [document.title, window.badge]));
  const code = await makeRoom(ana, 'Ana');
  await joinRoom(ben, 'Ben', `#/join/${code}`);
  await expect(ana.locator('.people li')).toHaveCount(2);
  await saved(ben);
  await ben.goto('#/daily/hangman');
  await ben.reload();
  await ben.locator('.frame').waitFor();
  await ben.keyboard.type('zqxjkvwybfgpmucdhlrsntioae');
  const results = ana.getByRole('row', { name: /Hangman/ }).getByRole('cell');
  await expect(results.last()).toHaveText(/^(Lost|\d+)$/);

  await ben.goto('#/2048');
  await calls().toEqual(['2048 · Parlour', 0]);
  const cat = await guestIn(ana, 'Cat');
  const id = await cat.start('pairs', 'turns', { cards: EIGHT_CARDS, players: [{}, {}, {}] });
  const nudge = ana.url();
  await playTurns(ana, '0-2');
  await calls().toEqual(['(1) Your turn · 2048 · Parlour', 1]);
  await addPlayer(ben, 'Bo');
  await calls().toEqual(['Parlour', 0]);
  await choosePlayer(ben, 'Ben');

  isCut = true;
  await link(ana, 'Back to the room').click();
  await saved(ana);
  await ana.reload();
  await button(ana, 'Remove someone').click();
  await button(ana, 'Go on without Cat').click();
  await expect(ana.getByText(/Waiting to remove .?Cat/)).toBeVisible();
  await expect(ana.locator('.delivery')).toHaveText('Offline. Kept to send later');
  await ana.goto('#/2048');
  isCut = false;
  await ana.reload();
  await expect(link(ben, /Ana’s room/).first()).not.toHaveAttribute('href', new RegExp(code));

  // A link from before the move still leads to its game.
  await ben.goto(nudge);
  await expect(banner(ben)).toContainText('Your turn');
  expect([codeIn(ben) === code, ben.url().split('/').at(-1)]).toEqual([false, id]);
  await playTurns(ben, '0-2');
  await calls().toEqual(['Pairs · Parlour', 0]);
});

test('someone who is removed still gets the result of a game that they had not seen end', async ({
  page: ana,
  other: ben,
}) => {
  const code = await makeRoom(ana, 'Ana');
  await joinRoom(ben, 'Ben', `#/join/${code}`);
  await expect(ana.locator('.people li')).toHaveCount(2);
  const cat = await guestIn(ana, 'Cat');
  await cat.start('pairs', 'turns', { cards: ['fox', 'fox', 'owl', 'owl'], players: [{}, {}, {}] });
  await playTurns(ana, '0-1 2-3');
  await ana.locator('.ending').waitFor();
  await link(ana, 'Back to the room').click();
  await button(ana, 'Remove someone').click();
  await button(ana, 'Go on without Ben').click();
  await ben.getByText('This room has moved').waitFor();
  await link(ben, /^Pairs/).click();
  await ben.locator('.ending').waitFor();
  await expectResults(ben, 1);
});

test('whoever set a word is told how the others did, and has no result', async ({ page }) => {
  await makeRoom(page, 'Ana');
  const ben = await guestIn(page, 'Ben');
  await button(page, 'Hangman').click();
  await button(page, 'Start').click();
  await page.getByRole('textbox', { name: 'Secret word' }).fill('ox');
  await page.keyboard.press('Enter');
  await banner(page).waitFor();
  await ben.play(page.url().split('/').at(-1), 'guess o', 'guess x');
  await expect(page.locator('.ending h2')).toHaveText(/Guessed by .*Ben/);
  await expect(page.getByText('You won')).toHaveCount(0);
  await expectResults(page, 0);
});

test('a game whose set has gone says so, and offers a way out', async ({ page }) => {
  await makeRoom(page, 'Ana');
  const cards = ['photo:1:gone', 'photo:1:gone', 'fox', 'fox'];
  (await guestIn(page, 'Ben')).deal('pairs', 'race', { cards }, { set: 'holiday' });
  await link(page, /Your turn/).click();
  await expect(page.getByRole('alert')).toContainText('no longer in the room');
  await button(page, 'Give up or end the game').click();
  await inDialog(page, /^Give up$/).click();
  await button(page, 'Not now').waitFor();
  await inDialog(page, /^Give up$/).click();
  await expect(page.getByText('You stopped playing this one.')).toBeVisible();
});

test('a race that goes on on a second device is one attempt with one result', async ({
  page,
  other: laptop,
}) => {
  const code = await makeRoom(page, 'Ana');
  await copyPlayer(page, laptop);
  await page.goto(`#/together/${code}`);
  await (await guestIn(page, 'Ben')).start('pairs', 'race', { cards: EIGHT_CARDS.slice(0, 4) });
  await playTurns(page, '0-2 0-1');
  await expect(page.locator('.lanes li').first()).toHaveAttribute('style', /0\.5/);
  await expect(page.locator('.delivery')).toHaveText('Delivered');
  await laptop.goto(`#/together/${code}`);
  await link(laptop, /Your turn/).click();
  await playTurns(laptop, '2-3');
  await expect(laptop.getByRole('rowheader', { name: /^Ana/ })).toBeVisible();
  await playTurns(page, '2-3');
  for (const device of [page, laptop]) await saved(device);
  await copyPlayer(laptop, page);
  await page.goto('#/progress');
  const reviews = page.locator('a[href^="#/review/"]');
  await reviews.first().waitFor();
  const names = await reviews.evaluateAll((all) => all.map(({ hash }) => hash.split('~')[0]));
  expect(new Set(names).size).toBe(1);
});
