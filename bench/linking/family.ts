// What it costs to open a family's room, by how much has been played in it.
import type { Page } from '@playwright/test';
import { connectAsync } from 'mqtt';
import { setTimeout as sleep } from 'node:timers/promises';
import { startBuiltIn } from '../../scripts/relays/brokers.ts';
import { TestDevice, until } from '../../scripts/relays/devices.ts';
import { fingerprint } from '../../src/engine/hash.ts';
import { deriveKeys } from '../../src/relay/code.ts';
import { makeIdentity, seal } from '../../src/relay/seal.ts';
import { Topics } from '../../src/relay/topics.ts';
import { rounded } from '../browser/session.ts';

const DEVICES = 5;
/** Long enough for a head to be made small, and for every greeting to be answered. */
const SETTLE_MILLIS = 4000;
const LOADS = 9;

/** The entries of one finished game of Pairs that a device put out, and played both seats of. */
function finishedGame(device: string, number: number): [name: string, value: unknown][] {
  const id = device.slice(0, 12) + number;
  const cards = [...'abcdefgh'].flatMap((face) => [face, face]);
  const seats = ['one', 'two'].map((name) => ({ member: `${device}/${name}`, name }));
  const picks = cards.flatMap((_, place) =>
    place % 2 ? [`pick ${place}`, 'continue'] : `pick ${place}`,
  );
  let position = id;
  const moves = picks.map((move) =>
    [position, move, (position = fingerprint([position, move]))].slice(0, 2),
  );
  const setup = { cards, players: [{}, {}] };
  const table = {
    game: 'pairs',
    kind: 'turns',
    setup,
    seats,
    host: seats[0]?.member,
    startedAt: number,
  };
  return [
    [`table/${id}`, table],
    [`moves/${id}`, moves],
  ];
}

/** No game is tidied away here, as in the app the older ones are. */
export async function reconnectingBytes(games: number): Promise<number> {
  const broker = await startBuiltIn();
  const devices = await Promise.all(
    Array.from({ length: DEVICES }, () => TestDevice.on(broker.url)),
  );
  const [first, ...others] = devices as [TestDevice, ...TestDevice[]];
  const room = await first.make();
  const rooms = [room];
  for (const device of others) rooms.push(await device.open(room.code, first));
  for (const [index, one] of rooms.entries()) {
    for (let game = index; game < games; game += DEVICES) {
      for (const [name, value] of finishedGame(one.device, game)) one.put(name, value);
    }
    await until(() => one.isSettled.value);
  }
  await until(() => rooms.every((one) => one.devices.value.length === DEVICES));
  await sleep(SETTLE_MILLIS);
  room.close();
  first.line.resetCounts();
  const again = await first.open(room.code);
  await until(() => again.caughtUp.value);
  await sleep(SETTLE_MILLIS);
  const { up, down } = first.line.bytes;
  for (const device of devices) device.close();
  await broker.stop();
  return up + down;
}

/** Leaves a year of games on the relay as a device of format 2 did, each entry signed by itself. */
async function retireDevice(page: Page, code: string, games: number): Promise<void> {
  const [identity, topics] = [makeIdentity(), new Topics(await deriveKeys(code))];
  const client = await connectAsync(new URL('relay', page.url()).href.replace(/^http/, 'ws'));
  const entries = Array.from({ length: games }, (_, game) =>
    finishedGame(identity.id, game),
  ).flat();
  for (const [name, value] of [
    ['member/one', { name: 'Old', picture: 'owl', joinedAt: 1 }] as const,
    ...entries,
  ]) {
    const topic = topics.olderEntry(identity.id, name);
    const sealed = seal(topics.key, identity, topic, { name, value, version: 1, at: 1, until: 2 });
    await Promise.all([
      client.publishAsync(topic, Buffer.from(sealed), { qos: 1, retain: true }),
      sleep(25),
    ]);
  }
  await client.endAsync();
}

/** The median CPU time of a page from a reload until its room has caught up and gone quiet. */
async function loadMillis(page: Page, cpuSeconds: () => Promise<number>): Promise<number> {
  const times: number[] = [];
  for (let load = 0; load < LOADS; load++) {
    await page.goto('about:blank').then(() => page.goBack());
    await page.locator('.people li').getByText('Here').first().waitFor();
    await sleep(1500);
    times.push((await cpuSeconds()) * 1000);
  }
  return rounded(times.sort((a, b) => a - b)[LOADS >> 1] ?? NaN, 0);
}

/** A newcomer's page, in a room where a device that never comes back played so many games. */
export async function retiredDeviceMillis(
  [maker, page]: readonly [Page, Page],
  cpuSeconds: () => Promise<number>,
  games: number,
): Promise<number> {
  await maker.goto('#/together');
  await maker.getByRole('button', { name: 'Make a room' }).click();
  await maker.getByText('Delivered').waitFor();
  const code = maker.url().split('/').at(-1) ?? '';
  await retireDevice(maker, code, games);
  await maker.close();
  await page.goto(`#/join/${code}`);
  await page.getByLabel('Your name').fill('Ben');
  await page.getByRole('button', { name: 'Join', exact: true }).click();
  await page.waitForURL(/together\//);
  await sleep(3 * SETTLE_MILLIS);
  return loadMillis(page, cpuSeconds);
}
