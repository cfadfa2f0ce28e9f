import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { startBuiltIn } from '../../scripts/relays/brokers.ts';
import { until } from '../../scripts/relays/devices.ts';
import { Rate } from '../../scripts/relays/line.ts';
import {
  eventually,
  fileOf,
  randomFile,
  Scene,
  sees,
  settled,
} from '../../scripts/relays/scene.ts';

const scene = new Scene();
const pieces = (device, room) => scene.retained(device, room.code, 'piece');

describe('on a slow line', () => {
  const file = randomFile(590_000);
  /** `PARLOUR_LINE_RATE=14000` tries the slowest line, which takes minutes. */
  const rate = () => new Rate(Number(process.env.PARLOUR_LINE_RATE ?? 2_000_000));

  function expectOnce({ line }, direction) {
    if (process.env.PARLOUR_LINE_RATE) console.log(direction, line.bytes);
    expect(line.connections).toBe(1);
    expect(line.bytes[direction]).toBeLessThan(1.2 * file.length);
  }

  test('a file comes once to each of two devices that share it', async () => {
    const { ana, ben, hers, his } = await scene.pair();
    const cleo = await scene.device();
    hers.put('set', 'photos', { file });
    await settled(hers);
    ben.line.rate = cleo.line.rate = rate();
    const rooms = [his, await cleo.open(hers.code, ana)];
    for (const copy of await Promise.all(rooms.map((room) => fileOf(room, 'set')))) {
      expect(copy.equals(file)).toBe(true);
    }
    for (const device of [ben, cleo]) expectOnce(device, 'down');
  });

  test('a file comes once while it is still being sent', async () => {
    const { ana, ben, hers, his } = await scene.pair();
    ana.line.rate = ben.line.rate = rate();
    hers.put('set', 'photos', { file });
    expect((await fileOf(his, 'set')).equals(file)).toBe(true);
    expectOnce(ana, 'up');
    expectOnce(ben, 'down');
  });

  test('a move overtakes a file, on its way up and on its way down', async () => {
    const { ana, ben, hers, his } = await scene.pair();
    ana.line.rate = ben.line.rate = new Rate(150_000);
    hers.put('set', 'photos', { file: randomFile(5_000_000) });
    await new Promise((onProgress) => fileOf(his, 'set', { onProgress }).catch(String));
    hers.put('note', 'a move');
    await sees(his, 'a move');
    expect(hers.read('set', v.string())[0].delivered).toBe(false);
    expect(ben.line.bytes.down).toBeLessThan(5_000_000);
  });
});

test('a piece that goes missing is sent again by a holder who is there', async () => {
  const { ana, hers, his } = await scene.pair();
  const file = randomFile(100_000);
  hers.put('set', 'photos', { file });
  await settled(hers);
  const { send } = await scene.rawClient(ana, hers.code);
  const [first, , third] = (await pieces(ana, hers)).keys();
  await send(first, new Uint8Array(), true);
  await send(third, randomFile(100), true);
  expect((await fileOf(his, 'set')).equals(file)).toBe(true);
});

test('a device that left while it was sending keeps nobody from asking for a piece', async () => {
  const { ana, hers, his } = await scene.pair();
  hers.put('note', 'photo', { file: randomFile(100) });
  await Promise.all([sees(his, 'photo'), settled(hers)]);
  const { send, topics } = await scene.rawClient(ana, hers.code);
  await send([...(await pieces(ana, hers)).keys()][0], new Uint8Array(), true);
  await send(topics.state('gone', 'sending'), Uint8Array.of(0), true);
  await until(() => his.isSomeoneSending.value);
  // Linked devices fetch in this way: they pass over what is missing, and come back to it.
  await eventually(async () => {
    const stop = new AbortController();
    const options = { signal: stop.signal, onMissing: () => stop.abort() };
    return (await his.download(his.read('note', v.string())[0], options)).ok;
  }).toBe(true);
});

describe('no piece stays on the relay', () => {
  test('of a file taken back offline', async () => {
    const { ana, hers } = await scene.host();
    hers.put('set', 'photos', { file: randomFile(100_000) });
    await settled(hers);
    expect((await pieces(ana, hers)).size).toBe(4);
    ana.line.cut();
    hers.remove('set');
    await until(() => hers.kept.value);
    hers.close();
    ana.line.mend();
    await settled(await ana.open(hers.code));
    expect((await pieces(ana, hers)).size).toBe(0);
  });

  test('of a file whose tab was killed before the relay had answered', async () => {
    const { ana, hers } = await scene.host();
    await settled(hers);
    hers.put('set', 'photos', { file: randomFile(1_000_000) });
    await until(() => Object.keys(hers.replica.sent.value.files).length > 0);
    ana.line.pause();
    await eventually(async () => (await pieces(ana, hers)).size).toBeGreaterThan(0);
    hers.close();
    ana.line.mend();
    const reloaded = await ana.open(hers.code);
    reloaded.remove('set');
    await settled(reloaded);
    expect((await pieces(ana, hers)).size).toBe(0);
  });

  test('of a device that another erases offline, and no head either', async () => {
    const { ana, ben, hers, his } = await scene.pair('link');
    for (let index = 0; index < 300; index++) his.put(`old/${index}`, randomFile(8).join());
    his.put('note', 'photos', { file: randomFile(100_000) });
    await Promise.all([sees(hers, 'photos'), settled(his)]);
    ben.close();
    ana.line.cut();
    hers.eraseDevice(his.device);
    await eventually(() => ana.storage.heads(hers.topics.root)).toHaveLength(1);
    hers.close();
    ana.line.mend();
    await settled(await ana.open(hers.code));
    expect((await pieces(ana, hers)).size).toBe(0);
    expect((await scene.retained(ana, hers.code, 'state')).size).toBe(1);
  });
});

test('a file stays while another device names it too', async () => {
  const { ana, hers, his } = await scene.pair();
  const file = randomFile(100);
  hers.put('note', 'hers', { file });
  his.put('note', 'his', { file });
  await Promise.all([sees(hers, 'hers', 'his'), settled(hers, his)]);
  hers.remove('note');
  await settled(hers);
  expect((await pieces(ana, hers)).size).toBe(1);
  his.remove('note');
  await eventually(async () => (await pieces(ana, hers)).size).toBe(0);
});

describe('on a relay with little room', () => {
  const small = new Scene(() => startBuiltIn({ roomBytes: 50_000 }));

  async function refusedAndBack(room) {
    await until(() => room.refusal.value && room.status.value === 'offline');
    expect(room.refusal.value.code).toMatch(/roomBytes/);
    room.reconnect();
  }

  test('a file that does not fit is shown as refused, and moves go on', async () => {
    const { ana, hers, his } = await small.pair();
    hers.put('set', 'photos', { file: randomFile(100_000) });
    await refusedAndBack(hers);
    hers.put('note', 'a move');
    await sees(his, 'a move');
    await eventually(async () => (await small.retained(ana, hers.code, 'piece')).size).toBe(0);
    expect([hers.delivered.value, Boolean(hers.refusal.value)]).toEqual([false, true]);
    hers.remove('set');
    await until(() => hers.delivered.value && !hers.refusal.value);
  });

  test('taking a file back makes room for the head that says so', async () => {
    const { hers, his } = await small.pair();
    hers.put('set', 'photos', { file: randomFile(48_500) });
    await settled(hers);
    const long = Buffer.from(randomFile(1500)).toString('hex');
    hers.remove('set');
    hers.put('note', long);
    await refusedAndBack(hers);
    await sees(his, long);
  });
});
