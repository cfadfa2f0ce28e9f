import { readFileSync } from 'node:fs';
import { upload } from '../support/files.ts';
import { openAfter, SCRIPTS } from '../support/games.ts';
import type { Screens } from '../support/screens.ts';
import { button } from '../support/test.ts';

export const screens: Screens = {
  async 'backup-preview'(page) {
    await page.goto('#/settings');
    const backup = readFileSync('e2e/fixtures/format-1/backup.jsonl.gz');
    await upload(page, backup, () => button(page, 'Restore a backup…').click());
    await button(page, 'Restore').waitFor();
  },
  async 'delete-player'(page) {
    await page.goto('#/settings');
    await button(page, 'Edit Player 1').click();
    await button(page, 'Delete player').click();
    await button(page, 'Cancel').waitFor();
  },
  async 'saving-stopped'(page) {
    await page.addInitScript(() =>
      Object.defineProperty(window, 'indexedDB', { value: undefined }),
    );
    await openAfter(page, SCRIPTS.tiles, 0);
    await button(page, 'Export game').waitFor();
  },
};
