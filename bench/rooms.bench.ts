// `npm run bench -- rooms`, or `-- rooms tenth` for the light load only. Linux: it reads /proc.
import type { Page } from '@playwright/test';
import { generate } from 'mqtt-packet';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { handsOn, until } from '../e2e/support/steps.ts';
import { onPath } from '../scripts/browser.ts';
import { startMosquitto } from '../scripts/relays/brokers.ts';
import { serveBuild } from '../scripts/served.ts';
import { MEGABYTE } from '../src/engine/limits.ts';
import { RELAY_LIMITS, TOPIC_ROOT } from '../src/engine/relay.ts';
import { rounded, withBrowser } from './browser/session.ts';

const DEVICES_PER_ROOM = 30;
const ROOM_COUNTS = process.argv[2] === 'tenth' ? [3] : [3, 30];
const [WARM_UP_SECONDS, SECONDS] = [5, 10];
/** A sealed entry with a dozen moves in it. */
const MESSAGE_BYTES = 650;
/** Starts each message that is counted, and is followed by the time that it was due. */
const MARK = Buffer.from('measured');
const PICKS = 30;

interface Relay {
  readonly url: string;
  readonly pid?: number | undefined;
  stop(): Promise<void>;
}

interface Load {
  readonly relay: string;
  readonly devices: number;
  readonly lost: number;
  readonly 'median ms': number;
  readonly 'p95 ms': number;
  readonly cores: number;
  readonly 'idle MB': number;
  readonly 'loaded MB': number;
}

function percentile(values: readonly number[], share: number): number {
  return rounded(Float64Array.from(values).sort()[Math.floor(values.length * share)] ?? NaN);
}

function usageOf({ pid }: Relay): { megabytes: number; cpuSeconds: number } {
  const kilobytes = /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1];
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(13, 15);
  return {
    megabytes: rounded(Number(kilobytes) / 1024),
    cpuSeconds: (Number(user) + Number(system)) / 100,
  };
}

/** A bare MQTT client. The `mqtt` library would take more of the machine than the relay does. */
async function connect(url: string, filter: string, delays: number[]): Promise<WebSocket> {
  const socket = new WebSocket(url, 'mqtt');
  await once(socket, 'open');
  socket.send(generate({ cmd: 'connect', clientId: randomBytes(8).toString('hex'), clean: true }));
  await once(socket, 'message');
  socket.send(
    generate({ cmd: 'subscribe', messageId: 1, subscriptions: [{ topic: filter, qos: 0 }] }),
  );
  await once(socket, 'message');
  return socket.on('message', (frame: Buffer) => {
    for (let at = frame.indexOf(MARK); at >= 0; at = frame.indexOf(MARK, at + MESSAGE_BYTES)) {
      delays.push(performance.now() - frame.readDoubleBE(at + MARK.length));
    }
  });
}

/** Each device sends once a second as the app does: retained, at QoS 1, to all in its room. */
async function measureLoad(name: string, relay: Relay, rooms: number): Promise<Load> {
  const idle = usageOf(relay);
  const delays: number[] = [];
  const devices: { socket: WebSocket; topic: string }[] = [];
  for (let room = 0; room < rooms; room++) {
    const root = `${TOPIC_ROOT}/${randomBytes(16).toString('hex')}/entry`;
    const joining = Array.from({ length: DEVICES_PER_ROOM }, async (_, device) => {
      const socket = await connect(relay.url, `${root}/#`, delays);
      devices.push({ socket, topic: `${root}/${device}/moves` });
    });
    await Promise.all(joining);
  }
  const start = performance.now();
  const sending = devices.map(async ({ socket, topic }) => {
    const offset = Math.random();
    for (let second = 0; second < WARM_UP_SECONDS + SECONDS; second++) {
      // Timed from when it was due, so a relay that holds its senders up is not excused.
      const due = start + (second + offset) * 1000;
      await sleep(due - performance.now());
      const payload = randomBytes(MESSAGE_BYTES);
      if (second >= WARM_UP_SECONDS) payload.writeDoubleBE(due, MARK.copy(payload));
      const flags = { qos: 1, retain: true, dup: false, messageId: second + 1 } as const;
      socket.send(generate({ cmd: 'publish', topic, payload, ...flags }));
    }
  });
  await sleep(WARM_UP_SECONDS * 1000);
  const before = usageOf(relay);
  await Promise.all(sending);
  const after = usageOf(relay);
  const expected = devices.length * DEVICES_PER_ROOM * SECONDS;
  for (let waits = 0; delays.length < expected && waits < 100; waits++) await sleep(100);
  for (const { socket } of devices) socket.terminate();
  await relay.stop();
  return {
    relay: name,
    devices: devices.length,
    lost: expected - delays.length,
    'median ms': percentile(delays, 0.5),
    'p95 ms': percentile(delays, 0.95),
    cores: rounded((after.cpuSeconds - before.cpuSeconds) / SECONDS, 3),
    'idle MB': idle.megabytes,
    'loaded MB': after.megabytes,
  };
}

/** Scales a load up by its deliveries a second and its connections. */
function forAMillion(load: Load, share: number, roomSize: number): object {
  const connections = 1e6 * share;
  const deliveries = connections * roomSize;
  const megabytesEach = (load['loaded MB'] - load['idle MB']) / load.devices;
  // A room of four is charged by its messages, at a class's cost each, which overstates it.
  const cores = (load.cores * connections) / load.devices;
  return {
    relay: load.relay,
    case: `${share * 100}% connected, rooms of ${roomSize}`,
    'cores at most': Math.ceil(cores),
    GB: rounded((megabytesEach * connections) / 1024),
    'MB/s out': Math.round((deliveries * MESSAGE_BYTES) / MEGABYTE),
    ...(load.relay === 'built-in' && { processes: connections / RELAY_LIMITS.connections }),
  };
}

/** Notes the time of each frame in which another card is face up. */
const WATCH_CARDS = `{
  const faceDown = () => document.querySelectorAll('[aria-label$="face down"]').length;
  let last = faceDown();
  window.shownAt = [];
  new MutationObserver(() => {
    if (faceDown() < last)
      requestAnimationFrame(() => shownAt.push(performance.timeOrigin + performance.now()));
    last = faceDown();
  }).observe(document.body, { subtree: true, attributeFilter: ['aria-label'] });
}`;

async function startPairs(ana: Page, ben: Page): Promise<void> {
  const press = (page: Page, name: string): Promise<void> =>
    page.getByRole('button', { name, exact: true }).click();
  await ana.goto(`${ana.url()}#/together`);
  await press(ana, 'Make a room');
  await ana.waitForURL(/together\/./);
  await ben.goto(ana.url().replace('together', 'join'));
  await press(ben, 'Join');
  await press(ana, 'Pairs');
  await press(ana, 'Start');
  await ben.getByRole('link', { name: /Take turns/ }).click();
  for (const page of [ana, ben]) {
    await page.locator('.table-banner').waitFor();
    await page.evaluate(WATCH_CARDS);
  }
}

async function measureMoves(ana: Page, ben: Page): Promise<void> {
  await startPairs(ana, ben);
  const delays: number[] = [];
  const shownAt = (page: Page): Promise<number> => page.evaluate<number>('shownAt.at(-1)');
  for (let pick = 0; pick < PICKS; pick++) {
    const isAnas = await ana.locator('.table-turn[data-mine="true"]').isVisible();
    const [player, watcher] = isAnas ? [ana, ben] : [ben, ana];
    await player.locator('[aria-label$="face down"]').first().press('Enter');
    await sleep(500);
    await until(handsOn(watcher), `shownAt.length > ${pick}`);
    delays.push((await shownAt(watcher)) - (await shownAt(player)));
    if (pick % 2 === 1) await player.keyboard.press('c').then(() => sleep(500));
    if (await ana.locator('.ending').isVisible()) break;
  }
  console.log(`From the frame that shows a move to the other device's, ${delays.length} moves:`);
  const [median, p95] = [percentile(delays, 0.5), percentile(delays, 0.95)];
  console.table([{ 'median ms': median, 'p95 ms': p95, 'frames at 60 Hz': rounded(p95 * 0.06) }]);
}

async function startBuiltIn(): Promise<Relay> {
  const served = await serveBuild();
  return { ...served, url: `${served.url.replace('http', 'ws')}relay` };
}

await withBrowser(async (newTab) => measureMoves((await newTab()).page, (await newTab()).page));

const loads: Load[] = [];
for (const rooms of ROOM_COUNTS) {
  loads.push(await measureLoad('built-in', await startBuiltIn(), rooms));
  if (onPath('mosquitto'))
    loads.push(await measureLoad('Mosquitto', await startMosquitto(), rooms));
}
console.log(`Rooms of ${DEVICES_PER_ROOM}, each device sending ${MESSAGE_BYTES} bytes a second:`);
console.table(loads);
if (!onPath('mosquitto')) console.log('Mosquitto is not installed: `npm run test:long` does that.');

console.log('A million players, each who is connected sending once a second:');
const heaviest = loads.filter(({ devices }) => devices === loads.at(-1)?.devices);
console.table(heaviest.flatMap((load) => [forAMillion(load, 0.05, 4), forAMillion(load, 1, 30)]));
