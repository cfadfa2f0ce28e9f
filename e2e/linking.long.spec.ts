import { openAfter, playOn, SCRIPTS } from './support/games.ts';
import {
  acceptLink,
  askToLink,
  heading,
  linkPages,
  makeSheet,
  showCode,
} from './support/linking.ts';
import { captionBox, makeDeck } from './support/photos.ts';
import { addPlayer } from './support/players.ts';
import { button, expect, saved } from './support/test.ts';
import { test } from './support/together.ts';
import { addList, link } from './support/words.ts';

const { klotski } = SCRIPTS;

test('a game and a set follow to a linked device, and the code is then useless', async ({
  page,
  other,
}) => {
  await addPlayer(page, 'Ana');
  await openAfter(page, klotski, 1);
  const address = await showCode(page);
  await askToLink(other, address);
  await heading(page, 'Link “Laptop”?').waitFor();
  for (const device of [page, other]) await device.reload();
  const number = await page.locator('.devices-number').textContent();
  await expect(other.locator('.devices-number')).toHaveText(number);
  await acceptLink(page, other);
  await heading(page, 'The device is linked').waitFor();
  await expect(button(other, 'Ana: change player')).toBeVisible();

  for (const device of [page, other]) await device.goto('#/klotski');
  await klotski.shows(other, 1);
  await playOn(other, klotski, 1);
  await klotski.shows(page, 2);

  await makeDeck(page, ['Grandpa', 'Rose']);
  await other.goto(page.url());
  await expect(other.locator('main img[src^="blob:"]').first()).toBeVisible();
  await expect(captionBox(other, 2)).toHaveValue('Rose');
  await captionBox(other, 2).fill('Rosa');
  await expect(captionBox(page, 2)).toHaveValue('Rosa');

  await other.goto(address);
  await expect(other.getByRole('alert')).toContainText('This code does not work');
});

test('a shared set stays on its tablet, pinned, and joined namesakes keep both their levels', async ({
  page,
  other,
}) => {
  await addPlayer(page, 'Tom');
  await addList(page, 'Pets\n\ncat\ndog');
  const set = page.url();
  await page.goto(`${set}/edit`);
  await page.getByRole('radio', { name: 'Everyone' }).check();
  for (const [device, name] of [
    [page, 'Crook'],
    [other, 'Spiral'],
  ]) {
    await addPlayer(device, 'Ana');
    await device.goto('#/klotski/editor');
    await device.getByRole('textbox', { name: 'Level’s name' }).fill(name);
  }
  await page.goto(set);
  await page.getByRole('switch', { name: /home page/ }).check();
  await linkPages(page, other);
  await page.goto('#/');
  await other.goto('#/klotski/levels');
  await expect(other.getByRole('listitem')).toHaveText(['Spiral', 'Crook']);
  await other.goto('#/');
  await expect(link(other, /Pets/)).toHaveCount(0);
  await openAfter(other, klotski, 1);
  await expect(link(page, /Carry on/)).toBeVisible();
  await expect(link(page, /Pets/)).toBeVisible();
});

test('a sheet is offered once, and brings a player back with the first device closed', async ({
  page,
  other,
}) => {
  const sockets = [];
  page.on('websocket', (socket) => sockets.push(socket.url()));
  await addPlayer(page, 'Ana');
  await makeDeck(page, ['Grandpa', 'Rose']);
  await openAfter(page, klotski, 2);
  await saved(page);
  await page.goto('#/');
  await button(page, 'No, thanks').click();
  await page.goto('#/settings');
  await heading(page, 'Linked devices').waitFor();
  expect(sockets).toEqual([]);
  const key = await makeSheet(page);
  await page.close();

  await other.goto(`#/link/${key.startsWith('A') ? 'B' : 'A'}${key.slice(1)}`);
  await expect(other.getByRole('alert')).toContainText('has a mistake');
  await expect(other).toHaveURL(/#\/link$/);
  await other.goto('#/together');
  await other.getByLabel('Have a code?').fill(key.toLowerCase());
  await button(other, 'Join').click();
  await button(other, 'Link this device').click();
  await button(other, 'Play as Ana').click();
  await other.locator('[href="#/klotski"]').first().click();
  await klotski.shows(other, 2);
});

test('removing a device tells it, and replaces the sheet', async ({ page, other }) => {
  await addPlayer(page, 'Ana');
  const key = await makeSheet(page);
  await linkPages(page, other);
  await button(page, 'Done').click();
  await button(page, 'Remove Laptop').click();
  await button(page, 'Remove').click();
  await expect(page.getByRole('list', { name: 'Linked devices' }).locator('li')).toHaveCount(1);
  await expect(page.getByText('A new recovery sheet is needed for Ana')).toBeVisible();

  await expect(other.getByText('This device was removed')).toBeVisible();
  await button(other, 'Dismiss').click();
  await other.goto(`#/link/${key}`);
  await expect(other.getByRole('alert')).toContainText('This key was replaced');

  expect(await makeSheet(page)).not.toBe(key);
  await page.goto('#/settings');
  await expect(page.getByText('This device is up to date.')).toBeVisible();
  await expect(page.getByText('A new recovery sheet is needed')).toHaveCount(0);
});
