import { readFileSync } from 'node:fs';
import { clearInterval, setInterval } from 'node:timers';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { until } from '../../scripts/relays/devices.ts';
import {
  eventually,
  fileOf,
  notes,
  randomFile,
  Scene,
  sees,
  settled,
} from '../../scripts/relays/scene.ts';
import { nextSnapshot } from './heads.ts';
import { encrypt, makeIdentity } from './seal.ts';

afterEach(() => void vi.useRealTimers());
const scene = new Scene();

/** As one write, which is quicker than so many calls of `put`. */
function writeMany({ replica }, length) {
  const draft = (_, index) => ({ name: `old/${index}`, value: randomFile(6).join() });
  replica.advance(replica.own.value, Array.from({ length }, draft));
  replica.store();
}

/** Puts the process's timers in the test's hands. They keep time until `stop` is called. */
function takeTimers() {
  const toFake = ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance'];
  vi.useFakeTimers({ toFake });
  const { clock } = setTimeout;
  const running = setInterval(() => clock.tick(10), 5);
  return {
    stop: () => clearInterval(running),
    /** Each timer that falls due runs once, at the end, as in a hidden tab. */
    async pass(millis, ...rooms) {
      while (rooms.some(({ connection }) => connection.inFlight.size > 0)) await sleep(1);
      clock.jump(millis);
      await settled(...rooms);
      for (const room of [...rooms, ...rooms]) await room.connection.echo();
    },
  };
}

test('a relay that pauses is not taken to be empty, and nothing is sent twice', async () => {
  const timers = takeTimers();
  const { ana, hers } = await scene.host();
  hers.put('note', 'photos', { file: randomFile(100_000) });
  await settled(hers);
  hers.close();
  const [ben, published] = [await scene.device(), await scene.watch(ana, hers.code)];
  const rooms = [];
  for (const device of [ana, ben]) {
    const room = await device.open(hers.code, ana);
    await until(() => room.status.value === 'online');
    device.line.pause();
    rooms.push(room);
  }
  timers.stop();
  await vi.advanceTimersByTimeAsync(8000);
  expect(rooms.map((room) => room.caughtUp.value)).toEqual([false, false]);
  for (const { line } of [ana, ben]) line.mend();
  await until(() => rooms[1].caughtUp.value);
  expect([rooms[1].maker.value?.id, notes(rooms[1])]).toEqual([hers.device, ['photos']]);
  await timers.pass(1000, ...rooms);
  expect([await published(), ben.line.connections]).toEqual([[], 1]);
});

test('a head that is acknowledged late, and was not kept, is sent again', async () => {
  const timers = takeTimers();
  const { hers, his } = await scene.pair();
  const publish = vi.spyOn(hers.connection, 'publish');
  publish.mockImplementationOnce(async () => Boolean(vi.advanceTimersByTime(4000)));
  hers.put('note', 'hello');
  await sees(his, 'hello');
  timers.stop();
  const [[lost], [again]] = publish.mock.calls;
  expect([lost.includes('/state/'), again]).toEqual([true, lost]);
});

test('a hidden tab rests, still passes a move, and catches up when it is shown', async () => {
  const timers = takeTimers();
  const { ana, hers, his } = await scene.pair();
  hers.setHidden(true);
  await until(() => his.present.value.size === 1);
  timers.stop();
  ana.line.resetCounts();
  for (let minute = 0; minute < 12; minute++) await timers.pass(60_000, hers, his);
  his.put('note', 'his move');
  hers.put('note', 'her move');
  await Promise.all([hers, his].map((room) => sees(room, 'her move', 'his move')));
  await timers.pass(60_000, hers, his);
  expect(ana.line.connections).toBe(0);

  ana.line.cut();
  await until(() => hers.status.value === 'offline');
  ana.line.mend();
  his.put('note', 'while away');
  for (let minute = 0; minute < 4; minute++) await timers.pass(60_000, his);
  expect(ana.line.connections).toBe(0);
  hers.setHidden(false);
  await sees(hers, 'her move', 'while away');
  await until(() => his.present.value.size === 2);
});

test('a hidden tab pings often enough for nginx.conf', async () => {
  const seconds = /proxy_read_timeout (\d+)s/.exec(readFileSync('docs/relay/nginx.conf', 'utf8'));
  const timers = takeTimers();
  const { hers } = await scene.host();
  hers.setHidden(true);
  await settled(hers);
  timers.stop();
  let pings = 0;
  hers.connection.client.on('packetreceive', ({ cmd }) => (pings += Number(cmd === 'pingresp')));
  for (let minute = 1; minute <= 3; minute++) {
    await timers.pass(60_000, hers);
    expect(pings).toBeGreaterThanOrEqual(minute);
  }
  expect(Number(seconds[1])).toBeGreaterThan(60);
});

test('reconnecting with nothing new costs the same with 100 entries or 10,000', async () => {
  const costs = [];
  for (const count of [100, 10_000]) {
    const { ben, hers, his } = await scene.pair();
    writeMany(hers, count);
    hers.put('note', 'last');
    await Promise.all([sees(his, 'last'), settled(hers)]);
    await eventually(() => ben.storage.heads(his.topics.root)).toHaveLength(1);
    for (const room of [hers, his]) room.close();
    ben.line.resetCounts();
    const reloaded = await ben.open(hers.code);
    await settled(reloaded);
    costs.push(ben.line.bytes.up + ben.line.bytes.down);
  }
  expect(costs[1]).toBeLessThan(4000);
  expect(Math.abs(costs[1] - costs[0])).toBeLessThan(1500);
});

describe('nothing but the heartbeat crosses a quiet room', () => {
  async function expectQuiet(timers, device, rooms) {
    timers.stop();
    for (let step = 0; step < 4; step++) await timers.pass(10_000, ...rooms);
    const published = await scene.watch(device, rooms[0].code);
    const sent = new Set();
    for (const { connection } of rooms) {
      connection.client.on('packetsend', ({ cmd }) => sent.add(cmd));
    }
    device.line.resetCounts();
    for (let step = 0; step < 6; step++) await timers.pass(30_000, ...rooms);
    expect([await published(), device.line.connections]).toEqual([[], 0]);
    expect([...sent].sort()).toEqual(['pingreq', 'publish']);
  }

  test('after files, removals, two tabs, a wiped relay and a late return', async () => {
    const timers = takeTimers();
    const { ana, ben, hers, his } = await scene.pair();
    const otherTab = await ana.open(hers.code);
    writeMany(his, 300);
    hers.put('set', 'photos', { file: randomFile(70_000) });
    otherTab.put('note', 'a', { file: randomFile(10) });
    await fileOf(his, 'set');
    his.put('note', 'b');
    await Promise.all([hers, otherTab].map((room) => sees(room, 'a', 'b')));
    hers.remove('set');
    his.close();
    await scene.broker.fail();
    const states = async () => [...(await scene.retained(ana, hers.code, 'state')).keys()];
    const copy = hers.topics.state(his.device, 'copy');
    await eventually(states).toContain(copy);
    const back = await ben.open(hers.code);
    await settled(hers, otherTab, back);
    await expectQuiet(timers, ana, [hers, otherTab, back]);
    expect((await states()).map((topic) => topic.split('/').at(-1))).toEqual(['head', 'head']);
  });

  test('after a head is cleared whose pages never came', async () => {
    const timers = takeTimers();
    const { ana, hers } = await scene.host();
    await settled(hers);
    const { send, topics } = await scene.rawClient(ana, hers.code);
    const author = makeIdentity();
    const { head } = nextSnapshot(undefined, [], { author, room: topics.id, version: 1 });
    const topic = topics.state(author.id, 'head');
    await send(topic, encrypt(topics.key, topic, head.signed), true);
    const want = topics.state(hers.device, 'want');
    await eventually(async () => (await scene.retained(ana, hers.code, 'state')).has(want)).toBe(
      true,
    );
    await send(topic, new Uint8Array(), true);
    await expectQuiet(timers, ana, [hers]);
    expect((await scene.retained(ana, hers.code, 'state')).has(want)).toBe(false);
  });

  test('where a member has a newer Parlour', async () => {
    const timers = takeTimers();
    const { ana, hers, his } = await scene.pair();
    hers.close();
    const { send, topics } = await scene.rawClient(ana, hers.code);
    await send(topics.state(hers.device, 'head'), Uint8Array.of(2, 0, 0), true);
    await until(() => his.setAside.value === 'newer');
    await expectQuiet(timers, ana, [his]);
    const held = await scene.retained(ana, hers.code, 'state');
    expect(held.has(topics.state(hers.device, 'copy'))).toBe(false);
  });
});
