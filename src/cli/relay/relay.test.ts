import { connectAsync } from 'mqtt';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { afterEach, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { startBuiltIn } from '../../../scripts/relays/brokers.ts';
import { TestDevice, until } from '../../../scripts/relays/devices.ts';
import { DAY_MILLIS } from '../../engine/day.ts';
import { RELAY_LIMITS } from '../../engine/relay.ts';
import { openDatabase, RetainedStore } from './store.ts';

const [ROOM, OTHER] = ['a', 'b'].map((digit) => `parlour/1/${digit.repeat(32)}`);
const closing = [];
afterEach(async () => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  for (const close of closing.splice(0).reverse()) await close();
});

async function relayWith(limits) {
  const broker = await startBuiltIn(limits);
  closing.push(() => broker.stop());
  return broker;
}

/** A plain MQTT client. `reason` settles with the words that its socket is closed with. */
async function clientOf({ url }, will) {
  const socket = new WebSocket(url, 'mqtt');
  const reason = once(socket, 'close').then(([, words]) => String(words));
  const client = await connectAsync(url, {
    createWebsocket: () => socket,
    reconnectPeriod: 0,
    will,
  });
  client.on('error', () => undefined);
  closing.push(() => client.end(true));
  const keep = (topic, bytes) =>
    client.publishAsync(topic, Buffer.alloc(bytes), { qos: 1, retain: true });
  const refusalOf = (request) =>
    Promise.race([
      reason,
      request.then(
        () => 'accepted',
        () => reason,
      ),
    ]);
  return { client, socket, reason, keep, refusalOf };
}

test('a subscription wider than one room, or to a second room, is refused', async () => {
  const { client } = await clientOf(await relayWith());
  await client.subscribeAsync([`${ROOM}/#`, `${ROOM}/+/x`]);
  for (const filter of ['#', 'parlour/#', 'parlour/1/+/#', '$SYS/#', `${ROOM}0/#`, `${OTHER}/#`]) {
    await expect(client.subscribeAsync(filter), filter).rejects.toThrow();
  }
});

test('a message on any other topic is refused', async () => {
  const broker = await relayWith();
  for (const topic of ['chat', 'parlour/1/abc/x', `${OTHER}/x`, '$SYS/x']) {
    const { keep, refusalOf } = await clientOf(broker);
    await keep(`${ROOM}/x`, 1);
    expect(await refusalOf(keep(topic, 1))).toMatch(/one room/);
  }
});

test('a retained message never comes after the one that has replaced it', async () => {
  const broker = await relayWith();
  const [writer, { client }] = [await clientOf(broker), await clientOf(broker)];
  await writer.keep(`${ROOM}/state/x`, 1);
  const { matching } = RetainedStore.prototype;
  vi.spyOn(RetainedStore.prototype, 'matching').mockImplementationOnce(async function* (filters) {
    for await (const retained of matching.call(this, filters)) {
      await writer.keep(retained.topic, 2);
      yield retained;
    }
  });
  const sizes = [];
  client.on('message', (_, bytes) => sizes.push(bytes.length));
  await client.subscribeAsync(`${ROOM}/#`);
  client.publish(`${ROOM}/echo/x`, 'end');
  await expect.poll(() => sizes, { timeout: 60_000 }).toContain(3);
  expect(sizes).toEqual([2, 3]);
});

test('a page of another origin is refused', async () => {
  const { url } = await relayWith();
  const attempt = (origin) => once(new WebSocket(url, 'mqtt', { origin }), 'open');
  await attempt(`http://${new URL(url).host}`);
  for (const origin of ['http://127.0.0.1:1', 'https://other.test', 'null']) {
    await expect(attempt(origin)).rejects.toThrow('403');
  }
});

test('a message of 256 KB passes, and a larger one is refused from its header', async () => {
  const broker = await relayWith();
  const { keep, refusalOf } = await clientOf(broker);
  await keep(`${ROOM}/x`, 256 * 1024);
  expect(await refusalOf(keep(`${ROOM}/x`, 256 * 1024 + 1))).toMatch(/256 KB/);
  const { socket, reason } = await clientOf(broker);
  for (const byte of [0x30, 0xff, 0xff, 0xff, 0x7f]) socket.send(Uint8Array.of(byte));
  expect(await reason).toMatch(/256 KB/);
});

test('the 51st message in one second is refused', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  const { keep, refusalOf } = await clientOf(await relayWith());
  const fifty = () => Promise.all(Array.from({ length: 50 }, () => keep(`${ROOM}/x`, 1)));
  await fifty();
  vi.advanceTimersByTime(1000);
  await fifty();
  expect(await refusalOf(keep(`${ROOM}/x`, 1))).toMatch(/50 messages a second/);
});

test('the 151st device of a room is refused, and so is a connection too many', async () => {
  const broker = await relayWith({ connections: 151 });
  for (let i = 0; i < 150; i++) await (await clientOf(broker)).client.subscribeAsync(`${ROOM}/#`);
  const late = await clientOf(broker);
  const surplus = new WebSocket(broker.url, 'mqtt');
  expect(String((await once(surplus, 'close'))[1])).toMatch(/151 connections/);
  expect(await late.refusalOf(late.client.subscribeAsync(`${ROOM}/#`))).toMatch(/150 devices/);
});

test('four tabs of one device count as one', async () => {
  const broker = await relayWith({ roomDevices: 2 });
  const answers = [];
  for (const [tab, device] of [...'abaacaa'].entries()) {
    const will = { topic: `${ROOM}/here/${device}/${tab}`, payload: '' };
    const { client, refusalOf } = await clientOf(broker, will);
    answers.push((await refusalOf(client.subscribeAsync(`${ROOM}/#`))) === 'accepted');
  }
  expect(answers).toEqual([true, true, true, true, false, true, false]);
});

test('a full room or relay refuses more, and takes it once there is space', async () => {
  const broker = await relayWith({ roomBytes: 2500, relayBytes: 4000 });
  async function attempt(topic, bytes) {
    const { keep, refusalOf } = await clientOf(broker);
    return refusalOf(keep(topic, bytes));
  }
  for (const topic of [`${ROOM}/1`, `${ROOM}/2`, `${ROOM}/2`, `${OTHER}/1`]) {
    expect(await attempt(topic, 1000)).toBe('accepted');
  }
  expect(await attempt(`${ROOM}/3`, 500)).toMatch(/A room holds/);
  expect(await attempt(`${OTHER}/2`, 1000)).toMatch(/This relay holds/);
  await attempt(`${ROOM}/1`, 0);
  expect(await attempt(`${OTHER}/2`, 1000)).toBe('accepted');
});

test('a file that the relay has no space for waits, with the limit named, and moves still go', async () => {
  const device = await TestDevice.on((await relayWith({ roomBytes: 300_000 })).url);
  closing.push(() => device.close());
  const room = await device.make();
  room.put('set', 'large', { file: new Uint8Array(400_000) });
  await until(() => room.refusal.value);
  expect(room.refusal.value.code).toBe('relay.problem.roomBytes');
  room.put('move', 'small');
  room.reconnect();
  await until(() => room.read('move', v.string())[0].delivered);
  expect(room.read('set', v.string())).toMatchObject([{ delivered: false }]);
  expect(room.refusal.value.code).toBe('relay.problem.roomBytes');
  room.remove('set');
  await until(() => room.delivered.value && !room.refusal.value);
});

test('a room is forgotten after 400 idle days, counted across restarts', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const database = await openDatabase();
  const before = new RetainedStore(database, RELAY_LIMITS);
  for (const room of [ROOM, OTHER]) {
    await before.keep(room.slice(-32), { topic: `${room}/a/b`, payload: Buffer.from('x') });
  }
  vi.advanceTimersByTime(2 * DAY_MILLIS);
  await before.touch(OTHER.slice(-32));
  vi.advanceTimersByTime(399 * DAY_MILLIS);
  const store = new RetainedStore(database, RELAY_LIMITS);
  await store.load();
  await store.forgetIdleRooms();
  const found = [];
  const filters = [`${ROOM}/#`, `${OTHER}/+`, `${OTHER}/a`, `${OTHER}/+/b`];
  for await (const { topic } of store.matching(filters)) found.push(topic);
  expect(found).toEqual([`${OTHER}/a/b`]);
});

test('nothing that it stores or passes holds a name, word, move or the code in clear', async () => {
  const broker = await relayWith();
  const device = await TestDevice.on(broker.url);
  closing.push(() => device.close());
  device.line.cut();
  const room = await device.make();
  const { id } = await device.storage.keysFor(room.code);
  const { client } = await clientOf(broker);
  const passed = [];
  client.on('message', (topic, bytes) => passed.push(Buffer.from(topic), bytes));
  await client.subscribeAsync(`parlour/1/${id}/#`);
  device.line.mend();
  room.put('member/Rosalind', { name: 'Rosalind' });
  room.put('moves', { word: 'giraffe', moves: ['guess e'] }, { file: Buffer.from('giraffe') });
  await until(() => room.delivered.value);
  await vi.waitFor(() => expect(passed.length).toBeGreaterThanOrEqual(10), 60_000);
  const stored = readdirSync(broker.folder).map((name) => readFileSync(join(broker.folder, name)));
  for (const bytes of [Buffer.concat(passed), Buffer.concat(stored)]) {
    const secrets = ['Rosalind', 'giraffe', 'guess e', 'member', room.code, room.device];
    expect([id, ...secrets].filter((text) => bytes.includes(text))).toEqual([id]);
  }
});
