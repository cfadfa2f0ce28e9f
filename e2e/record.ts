// Records what this version writes, for every later one to open. Once a version is released, its
// folder is never recorded again.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { FORMAT } from '../src/data/database.ts';
import { downloaded, upload } from './support/files.ts';
import { openAfter, playOn, SCRIPTS } from './support/games.ts';
import { addPlayer } from './support/players.ts';
import { button, chooseFromMenu, expect, openSave, saved, test } from './support/test.ts';
import { addList, WOODLAND } from './support/words.ts';

const FOLDER = `e2e/fixtures/format-${FORMAT}`;

test('record saves, links, a backup and a database', async ({ page, context }) => {
  mkdirSync(FOLDER, { recursive: true });
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await addPlayer(page, 'Zoë');
  await button(page, 'Switch to dark').click();
  await addList(page, WOODLAND);
  await page.goto('#/photos');
  await upload(page, readFileSync('public/icons/192.png'), () =>
    button(page, 'Choose photos').click(),
  );
  await page.getByLabel('Caption of photo 1').waitFor();
  await openSave(page, '2048', {
    board: [
      [512, 512, 8],
      [16, 32, 64],
      [128, 256, 512],
    ],
    seed: 1,
  });
  await page.keyboard.press('ArrowLeft');
  await expect(page.getByRole('heading', { name: 'No moves left' })).toBeVisible();

  const links = {};
  for (const script of Object.values(SCRIPTS)) {
    await openAfter(page, script, 1);
    await playOn(page, script, 1);
    await saved(page);
    // Memoria's own menu lists everything at once.
    const more = script.game === 'memoria' ? [] : ['More'];
    const save = await downloaded(page, () => chooseFromMenu(page, ...more, 'Export game'));
    writeFileSync(`${FOLDER}/${script.game}.json`, save);
    // Some menus stay open after a command.
    await page.reload();
    await page.evaluate(() => navigator.clipboard.writeText(''));
    await chooseFromMenu(page, 'Copy link');
    const copied = () => page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(copied).not.toBe('');
    links[script.game] = new URL(await copied()).hash;
  }
  writeFileSync(`${FOLDER}/links.json`, `${JSON.stringify(links, null, 2)}\n`);

  await page.goto('#/settings');
  const backup = await downloaded(page, () => button(page, 'Save a backup').click());
  writeFileSync(`${FOLDER}/backup.jsonl.gz`, backup);
  await saved(page);
  const [{ localStorage, indexedDB }] = (await context.storageState({ indexedDB: true })).origins;
  for (const store of indexedDB[0].stores) if (store.name === 'downloads') store.records = [];
  writeFileSync(`${FOLDER}/database.json`, `${JSON.stringify({ localStorage, indexedDB })}\n`);
});
