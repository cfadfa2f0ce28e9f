import { launchOptions } from '../scripts/browser.ts';
import { downloaded } from './support/files.ts';
import { openAfter, playOn, SCRIPTS } from './support/games.ts';
import { announced, button, chooseFromMenu, expect, saved, test } from './support/test.ts';

// Under any name but loopback's, the browser withholds what it withholds on a school network.
const { args, ...options } = launchOptions();
const NAMING = ['--host-resolver-rules=MAP parlour.test 127.0.0.1', '--no-proxy-server'];
test.use({ launchOptions: { ...options, args: [...args, ...NAMING] }, serviceWorkers: 'allow' });

test('over plain HTTP every game plays and saves, and links and backups work', async ({
  page,
  baseURL,
}) => {
  const site = baseURL.replace('127.0.0.1', 'parlour.test');
  for (const script of Object.values(SCRIPTS)) {
    await openAfter(page, script, 1, site);
    await playOn(page, script, 1);
    await saved(page);
    await page.reload();
    await script.shows(page, 2);
  }
  const offered = () =>
    [navigator.serviceWorker, navigator.clipboard, crypto.subtle].filter(Boolean);
  expect(await page.evaluate(offered)).toEqual([]);
  await page.goto(`${site}#/2048`);
  await chooseFromMenu(page, 'Copy link');
  await expect(page.getByRole('textbox', { name: 'Copy this' })).toHaveValue(
    /parlour\.test:\d+\/#\/play\/\w/,
  );
  await button(page, 'Copy').click();
  await expect(announced(page)).toHaveText('Link copied.');
  await page.goto(`${site}#/settings`);
  const backup = await downloaded(page, () => button(page, 'Save a backup').click());
  expect(backup.subarray(0, 2).toString('hex')).toBe('1f8b');
});
