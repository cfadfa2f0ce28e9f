// What the pages show while and after a device of release 0.1.0 is upgraded.
import { upload } from './support/files.ts';
import { released, test } from './support/released.ts';
import { button, expect, saved } from './support/test.ts';

function watchUpgrade() {
  window.seen = [];
  new MutationObserver(() => {
    if (document.querySelector('body > progress')) window.seen.push('bar');
  }).observe(document, { childList: true, subtree: true });
  // A tab of the release listens here, and throws at today's news.
  window.olderTab = new BroadcastChannel('parlour/records');
  window.olderTab.onmessage = () => window.seen.push('news');
}

test('an upgrade shows a bar while it works, and tells an older tab nothing', async ({
  device,
}) => {
  const page = await device('first-a');
  await page.addInitScript(watchUpgrade);
  await page.goto('#/');
  await button(page, 'Iris: change player').waitFor();
  await saved(page);
  expect(await page.evaluate('[...new Set(seen)]')).toEqual(['bar']);
  await expect(page.locator('body > progress')).toHaveCount(0);
});

test('the preview of an older backup counts each photo once', async ({ device }) => {
  const page = await device();
  await page.goto('#/settings');
  await upload(page, released('family.jsonl.gz'), () => button(page, 'Restore a backup…').click());
  await expect(page.getByRole('row', { name: 'Photos' }).getByRole('cell')).toHaveText('3');
});
