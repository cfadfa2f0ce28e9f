// Players, backups, and what browsers do to storage.
import { readFileSync } from 'node:fs';
import { downloaded, upload } from './support/files.ts';
import { openAfter, playOn, SCRIPTS } from './support/games.ts';
import { addPlayer } from './support/players.ts';
import { resultOf, storeResults } from './support/progress.ts';
import { button, expect, saved, test, turnOn } from './support/test.ts';

const { tiles } = SCRIPTS;

test('a backup shows who joins whom, and two players can be joined later', async ({
  page,
  browser,
}) => {
  await addPlayer(page, 'Ana');
  await openAfter(page, tiles, 2);
  await page.goto('#/settings');
  const file = await downloaded(page, () => button(page, 'Save a backup').click());
  await expect(page.getByText(/Last backup: /)).toBeVisible();

  const other = await browser.newPage();
  await addPlayer(other, 'Ana');
  await other.goto('#/settings');
  const choose = (content) =>
    upload(other, content, () => button(other, 'Restore a backup…').click());
  await choose(file.subarray(0, -20));
  await expect(other.getByRole('alert')).toHaveText(/cut off/);
  await button(other, 'Close').click();
  await choose(file);
  await expect(other.getByRole('row').first()).toHaveText(/in progress1$/);
  const who = other.getByLabel('Who Ana is on this device');
  await expect(who.locator('option:checked')).toHaveText('Joins Ana');
  await who.selectOption('New player');
  await button(other, 'Restore').click();
  await expect(other.getByText('Two players are called Ana.')).toBeVisible();
  await button(other, 'Join two players').click();
  await button(other, 'Join').click();
  await expect(button(other, 'Edit Ana')).toHaveCount(1);
  await other.goto('#/2048');
  await tiles.shows(other, 2);
  await other.close();
});

test('a lost connection to the database offers a reload that keeps the game', async ({ page }) => {
  await openAfter(page, tiles, 1);
  await saved(page);
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = IDBFactory.prototype.open = () => {
      throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
    };
  });
  await playOn(page, tiles, 1);
  await expect(page.getByRole('alert')).toContainText('Reload to mend it');
  await Promise.all([page.waitForEvent('load'), button(page, 'Reload').click()]);
  await tiles.shows(page, 2);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('Safari’s week is told to someone with something to lose, unless storage lasts', async ({
  page,
}) => {
  await page.addInitScript(() => {
    Object.assign(navigator, { standalone: false });
    navigator.storage.persisted = () => Promise.resolve(Boolean(window.lasts));
  });
  const advice = page.getByText('after a week without a visit');
  async function openSettings() {
    await page.goto('#/');
    await page.getByRole('link', { name: 'Settings' }).click();
    await page.getByText('No backup has been').waitFor();
  }
  await openSettings();
  await expect(advice).toHaveCount(0);
  await page.goto('#/');
  await storeResults(page, [resultOf({})]);
  await openSettings();
  await expect(advice).toBeVisible();
  await page.getByText('How to install Parlour').click();
  await expect(page.getByText('has its own storage')).toBeVisible();
  await page.evaluate(() => (window.lasts = true));
  await openSettings();
  await expect(advice).toHaveCount(0);
});

test('a new player takes a photo and another’s gentle settings, and their page stays guarded', async ({
  page,
}) => {
  async function passGuard() {
    const code = await page.locator('.guard-code').textContent();
    for (const digit of code.match(/\d/g).sort().reverse())
      await button(page, digit).press('Enter');
  }
  await page.goto('#/');
  await storeResults(page, [resultOf({ measure: 7 })]);
  await turnOn(page, 'Gentle mode', 'Guard the settings');
  await page.getByRole('link', { name: 'See progress' }).click();
  await expect(page.getByRole('listitem')).toHaveText(['Pairs1 game1 min']);
  await expect(page.getByText('Mistakes')).toHaveCount(0);
  await page.getByLabel('New note').fill('<b>Sang</b> along');
  await button(page, 'Add note').click();
  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByRole('heading', { name: 'Parlour' }).waitFor();
  await page.goBack();
  await passGuard();
  await expect(page.getByRole('article')).toContainText('<b>Sang</b> along');

  await button(page, /change player/).click();
  await button(page, 'Add a player').click();
  await page.getByLabel('Name').fill('Bea');
  await upload(page, readFileSync('public/icons/192.png'), () =>
    button(page, 'Use a photo…').press('Enter'),
  );
  await expect(page.getByRole('radio', { name: 'Photo' })).toBeChecked();
  await page.getByLabel('Start with the gentle settings of').selectOption('Player 1');
  await button(page, 'Save').press('Enter');
  await expect(button(page, 'Bea: change player').locator('img')).toHaveJSProperty(
    'naturalWidth',
    192,
  );
  await saved(page);
  await page.reload();
  await passGuard();
  await expect(page.getByText('Each game will be listed here')).toBeVisible();
  await expect(page.getByRole('article')).toHaveCount(0);
});
