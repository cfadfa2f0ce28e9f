import { downloaded } from './support/files.ts';
import { openAfter, playOn, saveAfter, SCRIPTS } from './support/games.ts';
import { storedGame } from './support/stored.ts';
import { announced, button, chooseFromMenu, expect, saved, test } from './support/test.ts';

const { klotski, pairs, tiles } = SCRIPTS;
const notice = (page) => page.getByRole('alert');

/** Runs in the page: storage fails in the way that `window.trouble` names. */
function makeTrouble(trouble) {
  window.trouble = trouble;
  for (const [owner, method, kind, error] of [
    [IDBObjectStore.prototype, 'put', 'full', 'QuotaExceededError'],
    [IDBFactory.prototype, 'open', 'denied', 'SecurityError'],
    [IDBFactory.prototype, 'open', 'no database', 'SecurityError'],
    [Storage.prototype, 'getItem', 'denied', 'SecurityError'],
  ]) {
    const real = owner[method];
    owner[method] = function (...given) {
      if (window.trouble === kind) throw new DOMException(kind, error);
      return real.apply(this, given);
    };
  }
}

async function expectAfterReload(page, script, count) {
  await saved(page);
  await page.reload();
  await script.shows(page, count);
}

test('with storage full, play goes on, the notice exports it, and saving resumes', async ({
  page,
}) => {
  await openAfter(page, tiles, 1);
  await page.evaluate(makeTrouble, 'full');
  await playOn(page, tiles, 1);
  await expect(notice(page)).toContainText('Saving has stopped');
  await page.goto('#/');
  const file = await downloaded(page, () => button(page, 'Export game').click());
  expect(JSON.parse(file)).toMatchObject(saveAfter(tiles, 2));
  await page.goto('#/2048');
  await tiles.shows(page, 2);
  await page.evaluate(() => (window.trouble = undefined));
  await playOn(page, tiles, 2);
  await expect(notice(page)).toHaveCount(0);
  await expectAfterReload(page, tiles, 3);
});

test('closing a tab asks first, only while its game cannot be saved', async ({ page }) => {
  const asks = () =>
    page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  await openAfter(page, tiles, 1);
  await playOn(page, tiles, 1);
  expect(await asks()).toBe(false);
  await page.evaluate(makeTrouble, 'full');
  await playOn(page, tiles, 2);
  await expect(notice(page)).toContainText('Saving has stopped');
  expect(await asks()).toBe(true);
});

test('a game begun with the database denied is kept beside the one that was stored', async ({
  page,
  context,
}) => {
  await openAfter(page, tiles, 1);
  await saved(page);
  const denied = await context.newPage();
  await denied.addInitScript(makeTrouble, 'no database');
  await openAfter(denied, tiles, 5);
  await expect(notice(denied)).toContainText('Saving has stopped');
  await denied.evaluate(() => (window.trouble = undefined));
  await playOn(denied, tiles, 5);
  await expect(notice(denied)).toHaveCount(0);
  await denied.close();
  await expectAfterReload(page, tiles, 6);
  await chooseFromMenu(page, 'Switch to the other game');
  await tiles.shows(page, 1);
});

test('a game survives the browser clearing its storage in mid-play', async ({ page, baseURL }) => {
  await openAfter(page, tiles, 1);
  await saved(page);
  const browser = await page.context().newCDPSession(page);
  const { origin } = new URL(baseURL);
  await browser.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb' });
  await playOn(page, tiles, 1);
  await page.goto('#/');
  await expect(page.getByText('Carry on')).toBeVisible();
  await page.goto('#/2048');
  await expectAfterReload(page, tiles, 2);
});

test('two tabs take turns at one game', async ({ page, context }) => {
  await openAfter(page, tiles, 1);
  await saved(page);
  const other = await context.newPage();
  await other.goto('#/2048');
  for (const [index, tab] of [other, page, other].entries()) {
    await tiles.shows(tab, index + 1);
    await playOn(tab, tiles, index + 1);
  }
  await tiles.shows(page, 4);
});

test('a damaged game is reported and offered in Settings, and costs no other', async ({ page }) => {
  await openAfter(page, pairs, 1);
  await openAfter(page, tiles, 2);
  await saved(page);
  const { row } = await storedGame(page, 'pairs');
  row.edits[0].value.tail = ['???'];
  await page.evaluate(async (damaged) => {
    const result = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const db = await result(indexedDB.open('parlour'));
    await result(db.transaction('rows', 'readwrite').objectStore('rows').put(damaged));
  }, row);
  await page.goto('#/pairs');
  await expect(notice(page)).toContainText('is damaged');
  await button(page, 'Dismiss').click();
  await page.goto('#/settings');
  const file = await downloaded(page, () => button(page, 'Export them').click());
  expect(JSON.parse(file)).toMatchObject([{ record: { game: 'pairs', setup: pairs.setup } }]);
  await page.goto('#/2048');
  await tiles.shows(page, 2);
});

test('a newer version’s database is named as such, and play goes on', async ({ page }) => {
  await openAfter(page, tiles, 1);
  await page.evaluate(
    () => new Promise((resolve) => (indexedDB.open('parlour', 99).onsuccess = () => resolve())),
  );
  await playOn(page, tiles, 1);
  await expect(notice(page)).toContainText('newer Parlour');
  await expect(button(page, 'Export game')).toBeVisible();
});

test('a screen that throws gives a way back, with the game intact', async ({ page }) => {
  await openAfter(page, tiles, 1);
  await page.evaluate(() => {
    const real = Element.prototype.setAttribute;
    Element.prototype.setAttribute = function (name, value) {
      if (window.broken && value === '64') throw new Error('This tile cannot be drawn.');
      real.call(this, name, value);
    };
    window.broken = true;
  });
  await tiles.play(page, 1);
  await expect(notice(page)).toContainText('Its moves have been kept');
  await button(page, 'Try again').click();
  const file = await downloaded(page, () => button(page, 'Export game').click());
  expect(JSON.parse(file)).toMatchObject(saveAfter(tiles, 2));
  await button(page, 'Put it aside and start afresh').click();
  await expect(page.getByRole('cell')).toHaveCount(16);
  await page.evaluate(() => (window.broken = false));
  await chooseFromMenu(page, 'Switch to the other game');
  await tiles.shows(page, 2);
});

test('a deal that fails after a game was put aside gives a way on', async ({ page }) => {
  await openAfter(page, tiles, 1);
  await page.evaluate(() => {
    const [setAttribute, draw] = [Element.prototype.setAttribute, crypto.getRandomValues];
    Element.prototype.setAttribute = function (name, value) {
      if (value === '64') throw new Error('This tile cannot be drawn.');
      setAttribute.call(this, name, value);
    };
    crypto.getRandomValues = (array) => {
      if (array.length === 1) throw new Error('No seed can be drawn.');
      return draw.call(crypto, array);
    };
  });
  await tiles.play(page, 1);
  await button(page, 'Put it aside and start afresh').click();
  await expect(notice(page)).toContainText('could not be loaded');
  await saved(page);
  await button(page, 'Try again').click();
  await expect(page.getByRole('cell')).toHaveCount(16);
});

test('a dialog that throws is closed, and the game goes on', async ({ page }) => {
  await openAfter(page, tiles, 1);
  await page.evaluate(() => {
    HTMLDialogElement.prototype.showModal = () => {
      throw new Error('This dialog cannot be shown.');
    };
  });
  await button(page, 'How to play').click();
  await expect(announced(page)).toHaveText('Something went wrong');
  await playOn(page, tiles, 1);
});

test('a worker that crashes is named, and the next one goes on with the game', async ({ page }) => {
  await page.addInitScript(() => {
    // The first worker that is asked for a move dies instead of answering.
    const real = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (...given) {
      if (!window.broken) return real.apply(this, given);
      window.broken = false;
      setTimeout(() => this.dispatchEvent(new ErrorEvent('error')));
    };
  });
  await openAfter(page, klotski, 2);
  await page.evaluate(() => (window.broken = true));
  await button(page, 'Next best move').click();
  await expect(page.getByRole('status')).toContainText('could not be loaded');
  await klotski.shows(page, 2);
  await button(page, 'Next best move').click();
  await klotski.shows(page, 3);
});
