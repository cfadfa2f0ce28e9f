import { askToLink, heading, linkPages, makeSheet, showCode } from '../support/linking.ts';
import { makeDeck } from '../support/photos.ts';
import { addPlayer } from '../support/players.ts';
import type { Screens } from '../support/screens.ts';
import { button } from '../support/test.ts';

/** A page on a second device, which goes with this one. */
async function otherDevice(page) {
  const context = await page.context().browser().newContext();
  page.once('close', () => void context.close().catch(() => undefined));
  return context.newPage();
}

export const screens: Screens = {
  async 'devices-offer'(page) {
    await makeDeck(page, ['Grandpa', 'Rose']);
    await page.goto('#/');
    await button(page, 'No, thanks').scrollIntoViewIfNeeded();
  },
  async 'devices-asked'(page) {
    await addPlayer(page, 'Ana');
    await askToLink(await otherDevice(page), await showCode(page));
    await button(page, 'Yes, link it').waitFor();
  },
  async 'devices-coming'(page) {
    const first = await otherDevice(page);
    for (const device of [first, page]) await addPlayer(device, 'Ana');
    await askToLink(page, await showCode(first));
    await button(first, 'Yes, link it').click();
    await heading(page, 'Coming to this device').waitFor();
  },
  async 'devices-list'(page) {
    await addPlayer(page, 'Ana');
    await linkPages(page, await otherDevice(page));
    await button(page, 'Done').click();
    await page.getByText('Up to date', { exact: true }).waitFor();
  },
  async 'devices-sheet'(page) {
    await addPlayer(page, 'Ana');
    await makeSheet(page);
  },
};
