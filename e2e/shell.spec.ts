import { downloaded, upload } from './support/files.ts';
import { linkAfter, openAfter, playOn, saveAfter, SCRIPTS } from './support/games.ts';
import { stopTime } from './support/memoria.ts';
import { storedRows } from './support/stored.ts';
import { addPlayer, choosePlayer } from './support/players.ts';
import { button, chooseFromMenu, codeOf, expect, openSave, saved, test } from './support/test.ts';

const { pairs, tiles } = SCRIPTS;
const tile = (page, name) => page.getByRole('list', { name: 'Games' }).getByRole('link', { name });
const openFile = (page, content) =>
  upload(page, content, () => chooseFromMenu(page, 'More', 'Open a saved game…'));

test('the home page marks a game in progress, and Back and Forward go between them', async ({
  page,
}) => {
  await page.goto('#/');
  await openAfter(page, tiles, 2);
  await page.goBack();
  await expect(tile(page, 'Carry on')).toHaveText(/2048/);
  await page.goForward();
  await tiles.shows(page, 2);
  await playOn(page, tiles, 2);
  await button(page, 'How to play').click();
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await tile(page, 'Carry on').click();
  await tiles.shows(page, 3);
});

test('a link asks before it replaces a game in progress', async ({ page }) => {
  await openAfter(page, tiles, 2);
  await page.goto(linkAfter(tiles, 5));
  await button(page, 'Keep mine').click();
  await saved(page);
  await page.reload();
  await tiles.shows(page, 2);
  await page.goto(linkAfter(tiles, 5));
  await button(page, 'Open it').click();
  await tiles.shows(page, 5);
});

test('a copied link opens the same position for another player', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openAfter(page, tiles, 4);
  await chooseFromMenu(page, 'Copy link');
  await expect(page.getByText('Link copied').first()).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await addPlayer(page, 'Tom');
  await page.goto(link);
  await tiles.shows(page, 4);
});

test('a toast leaves Home and the menu in sight, and goes once the player moves on', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await stopTime(page);
  await openSave(page, 'hangman', { word: 'ox', language: 'en' }, ['guess e']);
  await button(page, 'Z').waitFor();
  await page.keyboard.press('e');
  const toast = page.locator('.toast');
  const [home, shown, menu] = await Promise.all(
    [page.getByRole('link', { name: 'Home' }), toast, button(page, 'Menu')].map((one) =>
      one.boundingBox(),
    ),
  );
  expect(shown.x).toBeGreaterThanOrEqual(home.x + home.width);
  expect(shown.x + shown.width).toBeLessThanOrEqual(menu.x);
  await page.clock.runFor(2400);
  await expect(toast).toBeVisible();
  await page.keyboard.press('o');
  await page.clock.runFor(10);
  await expect(toast).toHaveCount(0);
});

test('an exported game is opened again, even from another game’s menu', async ({ page }) => {
  await openAfter(page, pairs, 2);
  const file = await downloaded(page, () => chooseFromMenu(page, 'More', 'Export game'));
  expect(JSON.parse(file)).toMatchObject(saveAfter(pairs, 2));
  await addPlayer(page, 'Tom');
  await openAfter(page, tiles, 0);
  await openFile(page, file);
  await pairs.shows(page, 2);
});

test('bad routes, links and files name their cause and harm nothing @long', async ({ page }) => {
  await openAfter(page, tiles, 2);
  const good = saveAfter(tiles, 2);
  const saves = [
    [{ ...good, format: 2 }, /newer Parlour/],
    [{ ...good, moves: 'left' }, /damaged. “moves” cannot be "left"/],
    [{ ...good, moves: ['left', '<b>jump'] }, /Move 2, “<b>jump”, is not allowed. .+ not a move/],
    [{ ...good, game: 'chess' }, /no game called “chess”/],
    [{ ...good, setup: { seed: 1 } }, /“board” is missing/],
    [{ ...good, padding: 'a'.repeat(6_000_000) }, /MB, the limit/],
  ];
  for (const [save, cause] of saves) {
    await openFile(page, JSON.stringify(save));
    await expect(page.getByRole('alert')).toHaveText(cause);
    await button(page, 'Close').click();
  }
  for (const [address, cause] of [
    ['#/nowhere', /no page at “#\/nowhere”/],
    ['#/constructor', /no page at “#\/constructor”/],
    ['#/play/%', /cut off or damaged/],
    [linkAfter(tiles, 2).slice(0, -6), /cut off or damaged/],
    ...saves.map(([save, cause]) => [`#/play/${codeOf(save)}`, cause]),
  ]) {
    await page.goto(address);
    await expect(page.getByRole('alert')).toHaveText(cause);
    await page.getByRole('link', { name: 'Go to the home page' }).click();
  }
  await tile(page, 'Carry on').click();
  await tiles.shows(page, 2);
});

test('each player has their own games and colours, and a deleted one leaves nothing', async ({
  page,
}) => {
  const root = page.locator('html');
  await openAfter(page, tiles, 2);
  await addPlayer(page, '<Tom>');
  await page.emulateMedia({ colorScheme: 'dark' });
  await button(page, 'Switch to light').click();
  await openAfter(page, tiles, 5);
  await saved(page);
  await page.reload();
  await tiles.shows(page, 5);
  await expect(root).toHaveAttribute('data-theme', 'light');
  await choosePlayer(page, 'Player 1');
  await expect(root).toHaveAttribute('data-theme', 'dark');

  await button(page, /change player/).click();
  await button(page, 'Edit <Tom>').click();
  await button(page, 'Delete player').click();
  await page
    .getByRole('dialog', { name: 'Delete <Tom>?' })
    .getByRole('button', { name: 'Delete player' })
    .click();
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await expect(button(page, 'Edit <Tom>')).toHaveCount(0);
  await page.goto('#/deleted');
  await button(page, 'Delete <Tom> for good').click();
  await button(page, 'Delete for good').click();
  await page.getByText('Nothing is waiting here').waitFor();
  const held = (await storedRows(page)).filter(
    ({ key, edits }) => key[1] !== 'device' && edits.length > 0,
  );
  expect(new Set(held.map(({ key }) => key[1])).size).toBe(1);
  await page.goto('#/2048');
  await tiles.shows(page, 2);
});
