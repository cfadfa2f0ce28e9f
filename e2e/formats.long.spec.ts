import { readFileSync } from 'node:fs';
import { FORMAT } from '../src/data/database.ts';
import { upload } from './support/files.ts';
import { openAfter, playOn, SCRIPTS } from './support/games.ts';
import { choosePlayer } from './support/players.ts';
import { button, chooseFromMenu, expect, test } from './support/test.ts';

/** All that `record.ts` left on its device. */
async function expectRecorded(page) {
  await choosePlayer(page, 'Zoë');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  for (const script of Object.values(SCRIPTS)) {
    await page.goto(`#/${script.game}`);
    await script.shows(page, 2);
    await playOn(page, script, 2);
  }
  await page.goto('#/words');
  await expect(page.getByText('Woodland animals')).toBeVisible();
  await page.goto('#/photos');
  await expect(page.getByText('1 photo')).toBeVisible();
  await expect(page.locator('img[src^="blob:"]')).not.toHaveJSProperty('naturalWidth', 0);
  await page.goto('#/progress');
  await expect(page.getByRole('region', { name: 'History' }).getByRole('link')).toHaveText([
    /1,024/,
  ]);
  await expect(button(page, 'Dismiss')).toHaveCount(0);
}

// A new format fails here until `npm run record` has given it a folder.
for (let version = 1; version <= FORMAT; version++) {
  const recorded = (name) => readFileSync(`e2e/fixtures/format-${version}/${name}`);

  test(`saves and links of format ${version} open`, async ({ page }) => {
    const links = JSON.parse(recorded('links.json'));
    await openAfter(page, SCRIPTS.tiles, 0);
    for (const script of Object.values(SCRIPTS)) {
      await page.goto('#/2048');
      await upload(page, recorded(`${script.game}.json`), () =>
        chooseFromMenu(page, 'More', 'Open a saved game…'),
      );
      await script.shows(page, 2);
      await playOn(page, script, 2);
      await page.goto(links[script.game]);
      await button(page, 'Open it').click();
      await script.shows(page, 2);
    }
  });

  test(`a backup of format ${version} is restored`, async ({ page }) => {
    await page.goto('#/settings');
    await upload(page, recorded('backup.jsonl.gz'), () =>
      button(page, 'Restore a backup…').click(),
    );
    await button(page, 'Restore').click();
    await expect(button(page, 'Edit Zoë')).toBeVisible();
    await expectRecorded(page);
  });

  test.describe(() => {
    test.use({
      storageState: ({ baseURL }, use) =>
        use({
          cookies: [],
          origins: [{ origin: new URL(baseURL).origin, ...JSON.parse(recorded('database.json')) }],
        }),
    });

    test(`a database of format ${version} opens`, ({ page }) => expectRecorded(page));
  });
}
