import { zipSync } from 'fflate';
import { once } from 'node:events';
import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { workbookOf } from '../src/content/lists/fixtures/workbook.ts';
import { parlour } from './support/command.ts';
import { openAfter, playOn, SCRIPTS } from './support/games.ts';
import { expect, saved, test as base, visitOnce } from './support/test.ts';

const { pairs, tiles } = SCRIPTS;

/** The exported site, under a sub-path of a static host that knows nothing of Parlour. */
const test = base.extend({
  async host({ context }, use, info) {
    const folder = info.outputPath('public/class 4/games');
    expect(parlour(['export', folder]).status).toBe(0);
    const server = createServer(sirv(info.outputPath('public'), { dev: true })).listen(
      0,
      '127.0.0.1',
    );
    await once(server, 'listening');
    const stop = () => server.close().closeAllConnections();
    await use({ folder, stop, url: `http://127.0.0.1:${server.address().port}/class%204/games/` });
    await Promise.all(context.pages().map((page) => page.close()));
    stop();
  },
});

test.use({ serviceWorkers: 'allow' });

/** Puts another version in the folder, with none of the old one's scripts. */
function publishUpdate(folder) {
  renameSync(join(folder, 'assets'), join(folder, 'assets-2'));
  for (const name of ['index.html', 'service-worker.js']) {
    const text = readFileSync(join(folder, name), 'utf8').replaceAll('assets/', 'assets-2/');
    const revised = text.replace(/\w+(?=","url":"index\.html")/, 'second');
    writeFileSync(join(folder, name), revised);
  }
}

test('after one visit to the home page, every game plays and reloads offline', async ({
  page,
  host,
}) => {
  await visitOnce(page, host.url);
  const manifest = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
  expect(manifest.errors).toEqual([]);
  expect(manifest.manifest).toMatchObject({
    name: 'Parlour',
    startUrl: host.url,
    display: 'kStandalone',
  });
  host.stop();
  const failed = [];
  page.on(
    'requestfailed',
    (request) => request.failure().errorText !== 'net::ERR_ABORTED' && failed.push(request.url()),
  );
  for (const script of Object.values(SCRIPTS)) {
    await openAfter(page, script, 1, host.url);
    await playOn(page, script, 1);
    await saved(page);
    await page.reload();
    await script.shows(page, 2);
  }
  expect(failed).toEqual([]);
});

test('a new version waits for the old one’s tabs, which keep working', async ({
  page,
  context,
  host,
}) => {
  await visitOnce(page, host.url);
  await openAfter(page, tiles, 1, host.url);
  const loadedAt = await page.evaluate(() => performance.timeOrigin);
  publishUpdate(host.folder);
  const arriving = context.waitForEvent('serviceworker');
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  const waiting = () =>
    page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state);
  await expect.poll(waiting, { timeout: 90_000 }).toBe('installed');
  await playOn(page, tiles, 1);
  await openAfter(page, pairs, 1, host.url);
  expect(await page.evaluate(() => performance.timeOrigin)).toBe(loadedAt);

  await saved(page);
  await page.close();
  const worker = await arriving;
  await expect.poll(() => worker.evaluate(() => self.serviceWorker.state)).toBe('activated');
  const next = await context.newPage();
  await next.goto(`${host.url}#/2048`);
  await expect(next.locator('script[type=module]')).toHaveAttribute('src', /assets-2/);
  await tiles.shows(next, 2);
});

test('file readers and high-quality pictures are kept from first use, and renewed', async ({
  page,
  context,
  host,
}) => {
  const picture = `pictures/high/${readdirSync(join(host.folder, 'pictures/high'))[0]}`;
  const fetchPicture = (tab) => tab.evaluate(async (url) => (await fetch(url)).text(), picture);
  const body = '<w:body><w:p><w:r><w:t>badger</w:t></w:r></w:p></w:body>';
  const files = {
    otter: Buffer.from('otter'),
    heron: workbookOf(['<row><c t="str"><v>heron</v></c></row>']),
    badger: zipSync({
      'word/document.xml': Buffer.from(
        `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">${body}</w:document>`,
      ),
    }),
  };
  async function readFiles(tab) {
    for (const [word, bytes] of Object.entries(files)) {
      await tab.goto(`${host.url}#/sets`);
      await tab.reload();
      const choosing = tab.waitForEvent('filechooser');
      await tab.getByRole('button', { name: 'Choose a file' }).click();
      await (
        await choosing
      ).setFiles({ name: 'list', mimeType: 'text/plain', buffer: Buffer.from(bytes) });
      await expect(tab.getByRole('cell', { name: word })).toBeVisible();
    }
  }
  await visitOnce(page, host.url);
  await readFiles(page);
  expect(await fetchPicture(page)).toContain('<svg');

  writeFileSync(join(host.folder, picture), 'redrawn');
  const script = join(host.folder, 'service-worker.js');
  writeFileSync(
    script,
    readFileSync(script, 'utf8').replace(new RegExp(`\\w+(?=","url":"${picture}")`), 'second'),
  );
  const arriving = context.waitForEvent('serviceworker');
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  const worker = await arriving;
  await page.close();
  await expect
    .poll(() => worker.evaluate(() => self.serviceWorker.state), { timeout: 90_000 })
    .toBe('activated');
  host.stop();
  const next = await context.newPage();
  await readFiles(next);
  expect(await fetchPicture(next)).toBe('redrawn');
});

test.describe('with no header to help it', () => {
  test.use({ serviceWorkers: 'block' });

  test('the page’s own policy stops an inline script', async ({ browser, host }) => {
    // A page of its own, since a breach of the policy fails any test that uses the shared one.
    const page = await browser.newPage();
    await page.goto(host.url);
    const ran = await page.evaluate(() => {
      document.head.append(
        Object.assign(document.createElement('script'), { text: 'window.ran = true' }),
      );
      return 'ran' in window;
    });
    expect(ran).toBe(false);
    await page.close();
  });
});
