import type { Screens } from '../support/screens.ts';
import { button, chooseFromMenu } from '../support/test.ts';
import { addList, typeWords, WOODLAND } from '../support/words.ts';

const ofList = (action: string, shows: string) => async (page) => {
  await addList(page, WOODLAND);
  await button(page, action).click();
  await button(page, shows).waitFor();
};

export const screens: Screens = {
  async 'words-empty'(page) {
    await page.goto('#/words');
    await button(page, 'Choose a file').waitFor();
  },
  async 'words-preview'(page) {
    await typeWords(page, 'Animal,Sound\ncow,moo\nduck,quack\nowl,hoot\ncow,again\n42,a number');
    await page.getByRole('table', { name: '2 entries skipped' }).waitFor();
  },
  async 'words-shelf'(page) {
    await addList(page, 'Week 12 spellings:\nnecessary\nrhythm\nseparate');
    await addList(page, WOODLAND);
    await page.getByRole('link', { name: 'All lists' }).click();
    await page.getByRole('link', { name: /Woodland/ }).scrollIntoViewIfNeeded();
  },
  async 'words-picker'(page) {
    await addList(page, WOODLAND);
    await button(page, 'Play Hangman').click();
    await page.setViewportSize({ width: 390, height: 780 });
    await chooseFromMenu(page, 'Game', 'My Word Lists…');
    await button(page, 'Choose a file').waitFor();
  },
  'words-list': (page) => addList(page, WOODLAND),
  'words-edit': ofList('Edit or rename', 'Save list'),
  'words-share': ofList('Share', 'Copy link'),
  'words-cards': ofList('Print cards', 'Print'),
};
