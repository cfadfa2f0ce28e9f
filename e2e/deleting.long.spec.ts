// Recently deleted, and a tab whose player is deleted or joined in another.
import type { Page } from '@playwright/test';
import { downloaded, upload } from './support/files.ts';
import { openAfter, SCRIPTS } from './support/games.ts';
import { addPlayer, choosePlayer, deletePlayer } from './support/players.ts';
import { makeLevel } from './support/klotski.ts';
import { announced, button, chooseFromMenu, expect, saved, test, turnOn } from './support/test.ts';
import { storedRows } from './support/stored.ts';
import { addList, WOODLAND } from './support/words.ts';

const { tiles } = SCRIPTS;
const DAILY = '#/daily/2048/2026-01-31';

const rows = (page: Page) => page.getByRole('list', { name: 'Recently deleted' }).locator('bdi');
const binLink = (page: Page) => page.getByRole('link', { name: 'Recently deleted' });

async function stored(page: Page) {
  await saved(page);
  return JSON.stringify(await storedRows(page));
}

test('levels are restored, deleted for good and emptied from the keyboard', async ({ page }) => {
  const names = ['Attic', 'Barn', '<Cellar>', 'Dairy'];
  for (const name of names) await makeLevel(page, name);
  await page.goto('#/klotski/levels');
  await button(page, 'Delete Attic').click();
  await expect(binLink(page)).toBeVisible();
  await button(page, 'Undo').click();
  await expect(binLink(page)).toHaveCount(0);
  for (const name of names) await button(page, `Delete ${name}`).click();
  await binLink(page).click();
  await expect(rows(page)).toHaveText(names.toReversed());

  await button(page, 'Restore <Cellar>').press('Enter');
  await expect(announced(page)).toHaveText('Restored: <Cellar>.');
  await expect(button(page, 'Restore Barn')).toBeFocused();
  await button(page, 'Delete Barn for good').press('Enter');
  await button(page, 'Delete for good').press('Enter');
  await expect(button(page, 'Restore Attic')).toBeFocused();
  expect(await stored(page)).not.toContain('Barn');

  await button(page, 'Empty Recently deleted').press('Enter');
  await button(page, 'Delete for good').press('Enter');
  await expect(page.getByRole('heading', { name: 'Nothing is waiting here' })).toBeVisible();
  await expect(page.locator(':focus')).toHaveCount(1);
  expect(await stored(page)).not.toMatch(/Attic|Dairy/);
  await page.goto('#/klotski/levels');
  await expect(button(page, /^Delete /)).toHaveCount(1);
});

test('a cleared board is kept for its own player, behind their guard', async ({ page }) => {
  await makeLevel(page, 'Attic');
  await chooseFromMenu(page, 'Clear');
  await page.goto('#/deleted');
  await expect(rows(page)).toHaveText(['Attic']);
  await addPlayer(page, 'Ben');
  await page.goto('#/deleted');
  await expect(page.getByText('Nothing is waiting here')).toBeVisible();
  await choosePlayer(page, 'Player 1');
  await turnOn(page, 'Guard the settings');
  await page.getByRole('link', { name: 'Home' }).click();
  await button(page, /change player/).waitFor();
  await page.goto('#/deleted');
  await expect(page.getByText('press these numbers')).toBeVisible();
  await expect(rows(page)).toHaveCount(0);
});

test('deleting a player names what they shared, and the bin gives it back', async ({ page }) => {
  await addPlayer(page, 'Ana');
  await addList(page, WOODLAND);
  await page.goto(`${page.url()}/edit`);
  await page.getByRole('radio', { name: 'Everyone' }).check();
  await choosePlayer(page, 'Player 1');
  await page.goto('#/settings');
  await button(page, 'Edit Ana').click();
  await button(page, 'Delete player').click();
  const question = page.getByRole('dialog', { name: 'Delete Ana?' });
  await expect(question).toContainText(/at least 30 days.*shared, too: Woodland animals\./);
  await question.getByRole('button', { name: 'Delete player' }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.getByRole('link', { name: 'See what is there' }).click();
  await button(page, 'Restore Ana').click();
  await expect(announced(page)).toHaveText('Restored: Ana.');
  await page.goto('#/sets');
  await expect(page.getByRole('link', { name: /Woodland animals/ })).toBeVisible();
});

test('a restored set is on the home page again, and no tab can then destroy it', async ({
  page,
}) => {
  const pin = page.getByRole('link', { name: /Woodland animals/ });
  await addList(page, WOODLAND);
  await page.getByRole('switch', { name: 'On the home page' }).check();
  await button(page, 'Delete').click();
  await page.goto('#/');
  await button(page, /change player/).waitFor();
  await expect(pin).toHaveCount(0);
  await saved(page);
  const other = await page.context().newPage();
  await other.goto('#/deleted');
  await button(other, 'Delete Woodland animals for good').click();
  await other.getByRole('dialog').waitFor();

  await page.goto('#/deleted');
  await button(page, 'Restore Woodland animals').click();
  await expect(other.getByRole('dialog')).toHaveCount(0);
  await page.goto('#/');
  await expect(pin).toContainText('6 words');
});

/** Ana plays in `page`, and Ben in the tab that this gives. */
async function twoTabs(page: Page) {
  await addPlayer(page, 'Ana');
  await saved(page);
  const other = await page.context().newPage();
  await addPlayer(other, 'Ben');
  return other;
}

/** Only Ana has been in a game, so any other player's game was opened by mistake. */
async function ownersOfGames(page: Page) {
  await saved(page);
  const rows = (await storedRows(page)).filter(({ key }) => ['games', 'slots'].includes(key[0]));
  return new Set(rows.map(({ key }) => key[1])).size;
}

/** `sawNewBoard` is whether a game has been drawn since, however briefly. */
function noteNewBoards() {
  const first = document.querySelector('.frame');
  window.sawNewBoard = false;
  new MutationObserver(() => {
    window.sawNewBoard ||= ![null, first].includes(document.querySelector('.frame'));
  }).observe(document.body, { childList: true, subtree: true });
}

async function playDaily(page: Page) {
  await page.goto(DAILY);
  await page.locator('.frame').waitFor();
  for (const key of ['ArrowLeft', 'ArrowUp']) await page.keyboard.press(key);
}

const PLACES: Record<string, (page: Page) => Promise<unknown>> = {
  'in a daily': playDaily,
  'at their own table': (page) => openAfter(page, tiles, 2),
  async 'in a room'(page) {
    await page.goto('#/together');
    await button(page, 'Make a room').click();
    await page.getByRole('heading', { name: 'Ana’s room' }).waitFor();
  },
  async 'in a dialog'(page) {
    await page.goto('#/');
    await button(page, /change player/).click();
    await button(page, 'Edit Ana').click();
    await page.getByLabel('Name').waitFor();
  },
};

for (const [place, go] of Object.entries(PLACES)) {
  test(`a tab whose player is deleted ${place} goes home and says so`, async ({ page }) => {
    const other = await twoTabs(page);
    await go(page);
    const owners = await ownersOfGames(page);
    await page.evaluate(noteNewBoards);
    await deletePlayer(other, 'Ana');
    await expect(page.getByRole('dialog')).toHaveAccessibleName('Ben is playing now');
    await expect(page.getByRole('alert')).toContainText('Ana has been deleted');
    await expect(page).toHaveURL(/#\/$/);
    await button(page, 'Continue').click();
    await expect(button(page, 'Ben: change player')).toBeVisible();
    expect(await ownersOfGames(page)).toBe(owners);
    expect(await page.evaluate('window.sawNewBoard')).toBe(false);
  });
}

test('a tab that slept through the deletion is told, and the player can be restored', async ({
  page,
}) => {
  const other = await twoTabs(page);
  await openAfter(page, tiles, 2);
  await playDaily(page);
  await saved(page);
  // Like a discarded tab, it keeps its address and its session storage, and hears nothing.
  await page.goto('about:blank');
  await deletePlayer(other, 'Ana');
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Ben is playing now');
  await expect(page.getByRole('alert')).toContainText('Ana has been deleted');
  await expect(page).toHaveURL(/#\/$/);
  expect(await ownersOfGames(page)).toBe(1);
  await button(page, 'Continue').click();
  await page.goto('#/deleted');
  await button(page, 'Restore Ana').click();
  await choosePlayer(page, 'Ana');
  await page.goto('#/2048');
  await tiles.shows(page, 2);
});

test('a hidden tab follows a join with its game, and its message waits', async ({ page }) => {
  await page.clock.install();
  const other = await twoTabs(page);
  await openAfter(page, tiles, 2);
  await page.evaluate(() => {
    Object.defineProperty(document, 'visibilityState', { value: 'hidden' });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await other.goto('#/settings');
  await button(other, 'Edit Ana').click();
  await button(other, 'Join with another player…').click();
  await other.getByRole('radio', { name: 'Ben' }).check();
  await button(other, 'Join').click();
  await expect(page.getByRole('alert')).toContainText('Ana and Ben have been joined');
  await page.clock.fastForward('10:00');
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Ben is playing now');
  await button(page, 'Continue').click();
  await tiles.shows(page, 2);
  await expect(other.getByRole('dialog')).toHaveCount(0);
});

test('a backup brings a deleted player back only if asked, and says when it adds nothing', async ({
  page,
}) => {
  for (const name of ['Ana', 'Cleo', 'Ben']) await addPlayer(page, name);
  await deletePlayer(page, 'Cleo');
  const file = await downloaded(page, () => button(page, 'Save a backup').click());
  await deletePlayer(page, 'Ana');
  const open = () => upload(page, file, () => button(page, 'Restore a backup…').click());
  const arriving = page.getByRole('list', { name: 'Players' }).locator('bdi');
  await open();
  await expect(arriving).toHaveText(['Player 1', 'Ana', 'Ben']);
  await page.getByRole('switch', { name: 'Keep deleted things' }).uncheck();
  await expect(arriving).toHaveText(['Player 1', 'Ben']);
  await expect(page.locator('.things li')).toHaveText(/Ana.*Stays deleted/);
  await button(page, 'Restore').click();
  await expect(announced(page)).toContainText('Nothing has changed');
  await open();
  await button(page, 'Restore').click();
  await expect(announced(page)).toHaveText('The backup has been restored.');
  await expect(button(page, /^Edit (Ana|Cleo)/)).toHaveAccessibleName('Edit Ana');
});
