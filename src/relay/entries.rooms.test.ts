// Files named *.rooms.test.ts also run on Mosquitto and NATS: `npm run test:long`.
import { connectAsync } from 'mqtt';
import { randomBytes } from 'node:crypto';
import * as v from 'valibot';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { BROKERS, CERTIFICATES } from '../../scripts/relays/brokers.ts';
import { TestDevice, until } from '../../scripts/relays/devices.ts';
import { unwrap } from '../engine/result.ts';
import { makeIdentity, seal } from './seal.ts';
import { Topics } from './topics.ts';

const notes = (room) => room.read('note', v.string()).map(({ value }) => value);
const sees = (room, ...wanted) => until(() => notes(room).sort().join() === wanted.join());

describe.each(BROKERS)('a room on the $name relay', ({ start }) => {
  let broker;
  const closing = [];
  beforeAll(async () => void (broker = await start()));
  afterEach(() => closing.splice(0).forEach((close) => close()));
  afterAll(() => broker.stop());

  async function device() {
    const made = await TestDevice.on(broker.url);
    closing.push(() => made.close());
    return made;
  }

  async function pair() {
    const [ana, ben] = [await device(), await device()];
    const hers = await ana.make();
    const his = await ben.open(hers.code, ana);
    await until(() => his.maker.value && his.present.value.size + hers.present.value.size === 4);
    return { ana, ben, hers, his };
  }

  /** A client that has the code, and so may put anything on the room's topics. */
  async function rawClient(member, code) {
    const client = await connectAsync(broker.url, { wsOptions: { ca: CERTIFICATES } });
    closing.push(() => client.end(true));
    const send = (topic, bytes) => client.publishAsync(topic, Buffer.from(bytes), { qos: 1 });
    return { client, send, topics: new Topics(await member.storage.keysFor(code)) };
  }

  test('members see each other’s entries, who is here, and who made the room', async () => {
    const { ben, hers, his } = await pair();
    his.put('maker', { salt: 'mine', purpose: 'class' });
    his.put('note/1', 'hello');
    hers.put('note/1', 'hi');
    await Promise.all([sees(hers, 'hello', 'hi'), sees(his, 'hello', 'hi')]);
    expect(hers.maker.value).toEqual({ id: hers.device, purpose: 'family' });
    his.remove('note/1');
    await sees(hers, 'hi');
    ben.line.cut();
    await until(() => hers.present.value.size === 1);
    expect([...hers.present.value]).toEqual([hers.device]);
  });

  test('what is written offline outlasts a reload, and is delivered later', async () => {
    const { ana, hers, his } = await pair();
    ana.line.cut();
    hers.put('note', 'from the train');
    expect(hers.kept.value).toBe(false);
    await until(() => hers.kept.value && hers.status.value === 'offline');
    hers.close();
    const reloaded = await ana.open(hers.code);
    expect([notes(reloaded), reloaded.delivered.value]).toEqual([['from the train'], false]);
    ana.line.mend();
    await Promise.all([sees(his, 'from the train'), until(() => reloaded.delivered.value)]);
  });

  test('of two tabs that write at once, the first stands everywhere', async () => {
    const { ana, hers, his } = await pair();
    const otherTab = await ana.open(hers.code);
    hers.put('note', 'first');
    otherTab.put('note', 'second');
    otherTab.put('note', 'third');
    await Promise.all([hers, otherTab, his].map((room) => sees(room, 'first')));
    otherTab.put('note', 'later');
    await Promise.all([hers, his].map((room) => sees(room, 'later')));
  });

  test('old, repeated, forged, damaged and newer messages change nothing', async () => {
    const { ana, hers, his } = await pair();
    const { send, topics } = await rawClient(ana, hers.code);
    const topic = topics.entry(hers.device, 'note');
    const sealed = (author, version, value) =>
      seal(topics.key, author, topic, { name: 'note', version, at: 0, value });
    const own = ana.storage.identity;
    const [third, second] = [sealed(own, 3, 'third'), sealed(own, 2, 'second')];
    for (const bytes of [third, second, third, second]) await send(topic, bytes);
    await sees(his, 'third');
    expect(his.setAside.value).toBeUndefined();
    const whole = sealed(own, 9, 'spoiled');
    for (const [bytes, fault] of [
      [sealed(makeIdentity(), 9, 'under her topic'), 'damaged'],
      [sealed({ ...makeIdentity(), id: own.id }, 9, 'in her name'), 'damaged'],
      [whole.subarray(0, -1), 'damaged'],
      [sealed(own, 'nine', 'misshapen'), 'damaged'],
      [whole.with(0, 2), 'newer'],
    ]) {
      his.setAside.value = undefined;
      await send(topic, bytes);
      await until(() => his.setAside.value);
      expect([his.setAside.value, notes(his)]).toEqual([fault, ['third']]);
    }
  });

  test('a file travels in pieces, through a cut, and is cleared with its entry', async () => {
    const { ana, ben, hers, his } = await pair();
    const file = new Uint8Array(randomBytes(200_000));
    unwrap(hers.put('note', 'photos', { file }));
    await sees(his, 'photos');
    ben.line.cut();
    const arriving = his.download(his.read('note', v.string())[0]);
    ben.line.mend();
    expect(Buffer.compare(unwrap(await arriving), file)).toBe(0);
    const { client, topics } = await rawClient(ana, hers.code);
    const sizes = new Map();
    client.on('message', (topic, bytes) => sizes.set(topic, bytes.length));
    await client.subscribeAsync(`${topics.root}file/#`);
    await expect.poll(() => sizes.size, { timeout: 60_000 }).toBe(2);
    hers.remove('note');
    await expect.poll(() => [...sizes.values()], { timeout: 60_000 }).toEqual([0, 0]);
  });

  test('what is too large is refused at once, and what has lapsed is gone', async () => {
    const room = await (await device()).make();
    expect(room.put('note', 'x'.repeat(300_000)).problem.code).toMatch(/messageBytes/);
    const file = new Uint8Array(101 * 2 ** 20);
    expect(room.put('note', 'large', { file }).problem.values.megabytes).toBe(100);
    room.put('note/old', 'old', { days: -1 });
    room.put('note/new', 'new', { days: 1 });
    expect(notes(room)).toEqual(['new']);
  });

  test('after the relay fails, a newcomer still gets everything', async () => {
    const { ana, hers, his } = await pair();
    hers.put('note', 'before', { file: Uint8Array.of(1, 2, 3) });
    await sees(his, 'before');
    await broker.fail();
    his.put('note', 'during');
    const newcomer = await (await device()).open(hers.code, ana);
    await sees(newcomer, 'before', 'during');
    const [first] = newcomer.read('note', v.string());
    expect([...unwrap(await newcomer.download(first))]).toEqual([1, 2, 3]);
  });
});
