// The memory and time of upgrading 1,000 photos from format 2, backing them up, and restoring them on
// another device, in a real browser. Memory is that of all its processes, read from Linux's /proc.
import { chromium, type Page } from '@playwright/test';
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchOptions } from '../scripts/browser.ts';
import { serveBuild } from '../scripts/served.ts';
import { MEGABYTE } from '../src/engine/limits.ts';

const PHOTOS = Number(process.argv[2] ?? 1000);
/** About what a phone's photo is scaled down to, and its card. Like a JPEG, random bytes do not pack. */
const BYTES = { 'set-photos': 400_000, 'set-media': 80_000 };
const PHOTO_MEGABYTES = (PHOTOS * (BYTES['set-photos'] + BYTES['set-media'])) / MEGABYTE;

const DONE = `const done = (request, event) => new Promise((then) => request.addEventListener(event, then));`;

/** As format 2 stored them, in place of the database that the page has just made. */
const STORE_PHOTOS = `(async () => {
  ${DONE}
  await done(indexedDB.deleteDatabase('parlour'), 'success');
  const opening = indexedDB.open('parlour', 2);
  opening.onupgradeneeded = () => opening.result.createObjectStore('records', { keyPath: 'key' });
  await done(opening, 'success');
  const put = (key, value) => {
    const writing = opening.result.transaction('records', 'readwrite');
    writing.objectStore('records').put({ key, edits: [{ at: 1, value }], format: 2 });
    return done(writing, 'complete');
  };
  for (let photo = 0; photo < ${PHOTOS}; photo++) {
    const [id, set] = ['p' + photo, 'deck' + Math.floor(photo / 100)];
    await put(['sets', set], { id: set, title: 'Family', language: '', editedAt: 1 });
    await put(['set-items', set, id], { id, set, picture: 'photo:1:' + id, place: photo, editedAt: 1 });
    for (const [store, length] of Object.entries(${JSON.stringify(BYTES)})) {
      const bytes = new Uint8Array(length);
      for (let at = 0; at < length; at += 65536) crypto.getRandomValues(bytes.subarray(at, at + 65536));
      await put([store, id, set], { id, set, bytes, frame: { x: 0.5, y: 0.5, zoom: 1 } });
    }
  }
  localStorage.clear();
})()`;

function countIn(page: Page, store: string): Promise<number> {
  return page.evaluate<number>(`(async () => {
    ${DONE}
    const opening = indexedDB.open('parlour');
    await done(opening, 'success');
    const counting = opening.result.transaction('${store}').objectStore('${store}').count();
    await done(counting, 'success');
    return counting.result;
  })()`);
}

/** Shared pages are divided among the processes that share them. */
function megabytesOf(processes: readonly { id: number }[]): number {
  const files = processes.map(({ id }) => `/proc/${id}/smaps_rollup`).filter(existsSync);
  const sizes = files.map((file) =>
    Number(/^Pss: +(\d+)/m.exec(readFileSync(file, 'utf8'))?.[1] ?? 0),
  );
  return sizes.reduce((sum, size) => sum + size, 0) / 1024;
}

/** Opens Settings in a new browser on this profile, which is on disk as a player's is, and measures `work`. */
async function measure(profile: string, work: (page: Page) => Promise<unknown>): Promise<object> {
  const options = { ...launchOptions(), locale: 'en-GB', serviceWorkers: 'block' } as const;
  const context = await chromium.launchPersistentContext(join(folder, profile), options);
  try {
    context.setDefaultTimeout(1_200_000);
    const page = await context.newPage();
    await page.goto(`${served.url}#/settings`);
    await page.getByRole('button', { name: 'Save a backup' }).waitFor();
    const devtools = await context.browser()?.newBrowserCDPSession();
    const processes = (await devtools?.send('SystemInfo.getProcessInfo'))?.processInfo ?? [];
    const idle = megabytesOf(processes);
    let peak = idle;
    const sampling = setInterval(() => (peak = Math.max(peak, megabytesOf(processes))), 100);
    const start = performance.now();
    await work(page).finally(() => clearInterval(sampling));
    return {
      'idle browser (MB)': Math.round(idle),
      'peak (MB)': Math.round(peak),
      'rise ÷ size of the photos': Number(((peak - idle) / PHOTO_MEGABYTES).toFixed(2)),
      seconds: Math.round((performance.now() - start) / 1000),
    };
  } finally {
    await context.close();
  }
}

async function upgrade(page: Page): Promise<void> {
  while ((await countIn(page, 'records')) > 0) await page.waitForTimeout(250);
}

async function backUp(page: Page): Promise<void> {
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save a backup' }).click();
  await (await saving).saveAs(file);
}

async function restore(page: Page): Promise<void> {
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Restore a backup…' }).click();
  await (await choosing).setFiles(file);
  await page.getByRole('button', { name: 'Restore', exact: true }).click();
  await page.getByText('The backup has been restored.').first().waitFor();
  const restored = await countIn(page, 'media');
  if (restored !== 2 * PHOTOS)
    throw new Error(`${restored} of ${2 * PHOTOS} pictures were restored.`);
}

if (process.platform !== 'linux') {
  console.log('This benchmark reads memory from /proc, so it needs Linux.');
  process.exit(0);
}
const served = await serveBuild();
const folder = mkdtempSync(join(tmpdir(), 'parlour-backup-'));
const file = join(folder, 'backup.jsonl.gz');
try {
  await measure('home', (page) => page.evaluate(STORE_PHOTOS));
  const rows = {
    upgrade: await measure('home', upgrade),
    backup: await measure('home', backUp),
    restore: await measure('away', restore),
  };
  const sizes = [PHOTO_MEGABYTES, statSync(file).size / MEGABYTE].map(Math.round);
  console.log(`${PHOTOS} photos of ${sizes[0]} MB in all, in a file of ${sizes[1]} MB`);
  console.table(rows);
} finally {
  await served.stop();
  rmSync(folder, { recursive: true });
}
