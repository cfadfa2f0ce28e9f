// `npm run bench -- linking`, or `-- linking devices` or `-- linking family` for one half. On loopback.
import type { Page } from '@playwright/test';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { acceptLink, askToLink, showCode } from '../e2e/support/linking.ts';
import { button } from '../e2e/support/test.ts';
import { game2048 } from './browser/scripts.ts';
import { metric, open, rounded, withBrowser, type Tab } from './browser/session.ts';
import { reconnectingBytes, retiredDeviceMillis } from './linking/family.ts';
import { backupWith } from './linking/history.ts';

const [half, longest = 10_000] = process.argv.slice(2);
/** The first is the baseline. */
const PLAYERS = [
  { games: 100, photos: 0 },
  { games: Number(longest), photos: 100 },
];
const MOVES = 24;
const ARROWS = ['Left', 'Down', 'Right', 'Up'];
const BOARD = [0, 1, 2, 3, 4].map((row) => [2 * Number(row < 2), 0, 0, 0, 0]);
const PATIENCE = { timeout: 900_000 };

/** Notes the time of each change to the board. */
const WATCH_BOARD = `{
  window.changedAt = [];
  new MutationObserver((changes) => {
    if (changes.some(({ addedNodes }) => addedNodes.length > 0)) changedAt.push(Date.now());
  }).observe(document.querySelector('.frame'), { subtree: true, childList: true });
}`;

async function secondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return rounded((performance.now() - start) / 1000);
}

async function restore(page: Page, backup: Buffer): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-bench-'));
  writeFileSync(join(folder, 'backup'), backup);
  await page.goto('#/settings');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Restore a backup…').click(),
  ]);
  await chooser.setFiles(join(folder, 'backup'));
  await button(page, 'Restore').click(PATIENCE);
  await page
    .getByText(/restored/i)
    .first()
    .waitFor(PATIENCE);
  rmSync(folder, { recursive: true });
}

/** Waits until the page's database holds so many records of a kind, or photos. */
async function holds(page: Page, kind: 'results' | 'media', count: number): Promise<void> {
  const [store, range] =
    kind === 'media' ? [kind, ''] : ['rows', `IDBKeyRange.bound(['${kind}'], ['${kind}', []])`];
  const counting = `new Promise((done) => {
    const opening = indexedDB.open('parlour');
    opening.onsuccess = () => {
      const asking = opening.result.transaction('${store}').objectStore('${store}').count(${range});
      asking.onsuccess = () => (opening.result.close(), done(asking.result));
    };
  })`;
  while ((await page.evaluate<number>(counting)) < count) await sleep(1000);
}

/** From a move's frame on one device to its frame on the other. */
async function delaysOf(from: Page, to: Page): Promise<number[]> {
  const delays: number[] = [];
  for (const page of [from, to]) await page.evaluate(WATCH_BOARD);
  for (let move = 0; move < MOVES; move++) {
    for (const page of [from, to]) await page.evaluate('changedAt.length = 0');
    await from.keyboard.press(`Arrow${ARROWS[move % ARROWS.length]}`);
    await sleep(1500);
    const [made, shown] = await Promise.all(
      [from, to].map((page) => page.evaluate<number | undefined>('changedAt[0]')),
    );
    if (made) delays.push((shown ?? Infinity) - made);
  }
  return delays.sort((a, b) => a - b);
}

/** The bytes of every message both ways, from a reload until all is quiet. */
async function reloadBytes(page: Page): Promise<number> {
  let bytes = 0;
  const count = ({ payload }: { payload: string | Buffer }): void => void (bytes += payload.length);
  await sleep(5000);
  page.on('websocket', (socket) => socket.on('framesent', count).on('framereceived', count));
  await page.reload();
  await sleep(8000);
  return bytes;
}

async function measureLinking(
  phone: Tab,
  laptop: Tab,
  { games, photos }: (typeof PLAYERS)[number],
): Promise<object> {
  const restoring = await secondsOf(() => restore(phone.page, backupWith(games, photos)));
  await open(phone, game2048(BOARD, []));
  await phone.page.keyboard.press('ArrowRight');
  await askToLink(laptop.page, await showCode(phone.page));
  await button(phone.page, 'Yes, link it').waitFor();
  const start = performance.now();
  const playing = await secondsOf(async () => {
    await acceptLink(phone.page, laptop.page);
    await laptop.page.goto('#/2048');
    await button(laptop.page, 'Undo').and(laptop.page.locator(':enabled')).click({ trial: true });
  });
  const since = (): number => rounded((performance.now() - start) / 1000);
  const [history, pictures] = await Promise.all([
    holds(laptop.page, 'results', games).then(since),
    holds(laptop.page, 'media', 2 * photos).then(since),
  ]);
  await phone.page.goto('#/2048');
  await sleep(10_000);
  const delays = await delaysOf(phone.page, laptop.page);
  const bytes = await reloadBytes(laptop.page);
  for (const { page } of [phone, laptop]) await page.close();
  return {
    ...{ games, photos, 'can play, s': playing, 'history, s': history, 'photos, s': pictures },
    'as a backup, s': restoring,
    ...{ 'move, median ms': delays[delays.length >> 1], 'slowest ms': delays.at(-1) },
    'reconnect, bytes': bytes,
  };
}

await withBrowser(async (newTab) => {
  if (half !== 'family') {
    const rows = [];
    for (const player of PLAYERS)
      rows.push(await measureLinking(await newTab(), await newTab(), player));
    console.log('Linking a second device, from the yes on the first:');
    console.table(rows);
  }
  if (half === 'devices') return;
  const costs = [];
  for (const games of [0, 365]) {
    const [maker, newcomer] = [await newTab(), await newTab()];
    const cpu = (): Promise<number> => metric(newcomer, 'TaskDuration');
    await cpu();
    const millis = await retiredDeviceMillis([maker.page, newcomer.page], cpu, games);
    costs.push({ 'its games': games, 'CPU ms': millis });
    await newcomer.page.close();
  }
  console.log('Opening a room in which a retired device of format 2 left its games:');
  console.table(costs);
  const sizes = [];
  for (const games of [100, 10_000]) sizes.push({ games, bytes: await reconnectingBytes(games) });
  console.log('Reconnecting to a family’s room of five devices, with nothing new:');
  console.table(sizes);
});
