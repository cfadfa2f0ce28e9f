import { card, turns } from '../support/pairs.ts';
import { choose, fileOf, makeDeck } from '../support/photos.ts';
import type { Screens } from '../support/screens.ts';
import { button, openSave } from '../support/test.ts';

const FAMILY = ['Gran', 'Uncle Tom', 'Rosa', '', 'Sam'];

export const screens: Screens = {
  async 'photos-none'(page) {
    await page.goto('#/photos');
    await button(page, 'Choose photos').waitFor();
  },
  async 'photos-deck'(page) {
    await makeDeck(page, FAMILY);
    await choose(page, 'Add photos', fileOf('IMG_0042.HEIC', Buffer.from('\0\0\0\x18ftypheic')));
    await page.getByRole('alert').waitFor();
  },
  async 'photos-frame'(page) {
    await makeDeck(page, FAMILY.slice(0, 2));
    await button(page, 'Adjust Gran').click();
    await page.getByRole('slider', { name: 'Zoom' }).fill('1.3');
  },
  async 'photos-shelf'(page) {
    await makeDeck(page, FAMILY.slice(0, 3));
    await page.getByRole('link', { name: 'All decks' }).click();
    await page.getByRole('heading', { name: 'Your decks' }).waitFor();
  },
  async 'photos-in-pairs'(page) {
    await makeDeck(page, FAMILY);
    await button(page, 'Pairs with captions').click();
    await button(page, 'Magic').click();
    for (const position of [0, 1]) await card(page, position).click();
  },
  async 'photos-in-memoria'(page) {
    await makeDeck(page, FAMILY.slice(0, 3));
    await button(page, 'Play Memoria').click();
    await page.getByRole('img', { name: /Gran|Tom|Rosa/ }).waitFor();
  },
  async 'photos-missing'(page) {
    const cards = [1, 1, 2, 2, 3, 3].map((number) => `photo:${number}:gone${number}`);
    await openSave(page, 'pairs', { cards }, [...turns('0-1 2-3'), 'pick 4']);
    await page.locator('.photo-stand-in').nth(4).waitFor();
  },
};
