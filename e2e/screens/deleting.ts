import type { Page } from '@playwright/test';
import { downloaded, upload } from '../support/files.ts';
import { makeLevel } from '../support/klotski.ts';
import { makeDeck } from '../support/photos.ts';
import { addPlayer, deletePlayer } from '../support/players.ts';
import type { Screens } from '../support/screens.ts';
import { button, saved } from '../support/test.ts';
import { addList, WOODLAND } from '../support/words.ts';

async function deleteLevels(page: Page, count: number) {
  await page.goto('#/klotski/levels');
  for (let left = count; left > 0; left--)
    await button(page, /^Delete /)
      .first()
      .click();
}

export const screens: Screens = {
  async 'deleted-nothing'(page) {
    await page.goto('#/deleted');
    await page.getByText('Nothing is waiting here').waitFor();
  },
  async deleted(page) {
    await addPlayer(page, 'Cleo');
    await addPlayer(page, 'Ana');
    await deletePlayer(page, 'Cleo');
    await makeLevel(page, 'The long way round the garden wall');
    await deleteLevels(page, 1);
    await addList(page, WOODLAND);
    await button(page, 'Delete').click();
    await makeDeck(page, ['Gran', 'Rex']);
    await button(page, 'More for Gran').click();
    await button(page, 'Remove').click();
    await saved(page);
    await page.goto('#/deleted');
    await page.reload();
    await page.locator('.thing-photo').waitFor();
    await page.locator('.klotski-tray').waitFor();
  },
  async 'backup-deleted'(page) {
    await addPlayer(page, 'Cleo');
    await addPlayer(page, 'Ana');
    for (const name of ['Attic', '', 'Barn']) await makeLevel(page, name);
    await page.goto('#/settings');
    const backup = await downloaded(page, () => button(page, 'Save a backup').click());
    await deleteLevels(page, 3);
    await deletePlayer(page, 'Cleo');
    await page.reload();
    await upload(page, backup, () => button(page, 'Restore a backup…').click());
    await page.getByText('Show more').scrollIntoViewIfNeeded();
  },
  async 'player-changed'(page) {
    await addPlayer(page, 'Ana');
    await deletePlayer(page, 'Ana');
    await button(page, 'Continue').waitFor();
  },
};
