// What a device makes of its own storage, its other tabs, its date, and whatever the relay sends.
import { unwrap as nativeOf } from 'idb';
import * as v from 'valibot';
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
import { saving } from '../data/database.ts';
import { flush } from '../data/writes.ts';
import { DAY_MILLIS } from '../engine/day.ts';
import { nextSnapshot } from './heads.ts';
import { encrypt, makeIdentity } from './seal.ts';

const scene = new Scene();

afterEach(async () => {
  vi.restoreAllMocks();
  await flush();
});

async function reload(device, room) {
  room.close();
  return device.open(room.code);
}

test('what is written offline outlasts a reload, and is delivered later', async () => {
  const { ana, hers, his } = await scene.pair();
  ana.line.cut();
  hers.put('note', 'from the train');
  expect(hers.kept.value).toBe(false);
  await until(() => hers.kept.value && hers.status.value === 'offline');
  const reloaded = await reload(ana, hers);
  expect([notes(reloaded), reloaded.delivered.value]).toEqual([['from the train'], false]);
  ana.line.mend();
  await Promise.all([sees(his, 'from the train'), until(() => reloaded.delivered.value)]);
});

test('two tabs lose none of each other’s writes, and of two to one name the last stands', async () => {
  const { ana, hers, his } = await scene.pair();
  const otherTab = await ana.open(hers.code);
  hers.put('note/gone', 'gone');
  await sees(otherTab, 'gone');
  vi.spyOn(Date, 'now').mockReturnValue(Date.now());
  hers.put('note/both', 'first');
  hers.put('note/a', 'a');
  hers.remove('note/gone');
  otherTab.put('note/both', 'second');
  otherTab.put('note/b', 'b');
  await Promise.all([hers, otherTab, his].map((room) => sees(room, 'a', 'b', 'second')));
  hers.put('note/both', 'third');
  await Promise.all([otherTab, his].map((room) => sees(room, 'a', 'b', 'third')));
});

test('old, repeated, forged, damaged and newer messages change nothing', async () => {
  const { ana, hers, his } = await scene.pair();
  hers.close();
  const { send, topics } = await scene.rawClient(ana, hers.code);
  const topic = topics.state(hers.device, 'head');
  const own = ana.storage.identity;
  function sealed(author, step, value, room = topics.id) {
    const signing = { author, room, version: Date.now() + step * DAY_MILLIS };
    const { head } = nextSnapshot(undefined, [{ name: 'note', value }], signing);
    return encrypt(topics.key, topic, head.signed);
  }
  const [third, second] = [sealed(own, 3, 'third'), sealed(own, 2, 'second')];
  for (const bytes of [third, second, third, second]) await send(topic, bytes);
  await sees(his, 'third');
  expect(his.setAside.value).toBeUndefined();
  const whole = sealed(own, 9, 'spoiled');
  for (const [bytes, fault] of [
    [sealed(makeIdentity(), 9, 'under her topic'), 'damaged'],
    [sealed({ ...makeIdentity(), id: own.id }, 9, 'in her name'), 'damaged'],
    [sealed(own, 9, 'from another room', 'f'.repeat(32)), 'damaged'],
    [whole.subarray(0, -1), 'damaged'],
    [sealed(own, NaN, 'misshapen'), 'damaged'],
    [whole.with(0, 2), 'newer'],
  ]) {
    his.setAside.value = undefined;
    await send(topic, bytes);
    await until(() => his.setAside.value);
    expect([his.setAside.value, notes(his)]).toEqual([fault, ['third']]);
  }
});

test('what is too large is refused at once', async () => {
  const { hers } = await scene.host();
  expect(hers.put('note', 'x'.repeat(300_000)).problem.code).toMatch(/messageBytes/);
  const file = { digest: 'a', media: 'a', bytes: 98 * 2 ** 20 };
  expect(hers.put('note', 'large', { file }).problem.values.megabytes).toBe(100);
  expect(notes(hers)).toEqual([]);
});

test.each([-61, 91])('a date that is once %i days wrong has no effect', async (days) => {
  const { ana, ben, hers, his } = await scene.pair();
  hers.put('note/1', 'before');
  await sees(his, 'before');
  const now = Date.now.bind(Date);
  const date = vi.spyOn(Date, 'now').mockImplementation(() => now() + days * DAY_MILLIS);
  const wrong = await reload(ana, hers);
  wrong.put('note/2', 'during');
  await settled(wrong);
  date.mockRestore();
  await sees(his, 'before', 'during');
  const right = await reload(ana, wrong);
  right.put('note/2', 'after');
  await settled(right);
  await sees(await reload(ben, his), 'after', 'before');
  await sees(await (await scene.device()).open(hers.code, ana), 'after', 'before');
});

describe('with storage full', () => {
  /** Writes to these stores fail in this tab, until what this returns is called. */
  function fill(room, stores = ['heads', 'files', 'sent']) {
    const database = nativeOf(room.replica.device.database);
    const { put } = IDBObjectStore.prototype;
    const spy = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...row) {
      if (this.transaction.db !== database || !stores.includes(this.name)) {
        return put.apply(this, row);
      }
      throw new DOMException('Storage is full', 'QuotaExceededError');
    });
    return () => spy.mockRestore();
  }

  test('a write is not called kept, is reported, and is stored once there is room', async () => {
    const { ana, hers } = await scene.pair();
    ana.line.cut();
    const [free, file] = [fill(hers), randomFile(100)];
    hers.put('note', 'waiting', { file });
    await until(() => saving.value === 'stopped');
    expect([hers.kept.value, notes(hers)]).toEqual([false, ['waiting']]);
    free();
    await flush();
    expect([hers.kept.value, saving.value]).toEqual([true, 'working']);
    expect((await fileOf(await reload(ana, hers), 'note')).equals(file)).toBe(true);
  });

  describe.each([[['heads']], [['heads', 'sent']]])('for %j', (stores) => {
    test.each([0, -61])('what was sent is as it was after a reload (%i days)', async (days) => {
      const { ana, hers, his } = await scene.pair();
      vi.spyOn(Date, 'now').mockReturnValue(Date.now() + days * DAY_MILLIS);
      hers.put('note/1', 'sent');
      await settled(hers);
      ana.line.cut();
      hers.put('note/2', 'stored');
      await until(() => hers.kept.value);
      fill(hers, stores);
      hers.removeAllBut('maker');
      hers.put('note/3', 'only on the relay');
      ana.line.mend();
      await Promise.all([sees(his, 'only on the relay'), settled(hers)]);
      expect(hers.kept.value).toBe(false);

      ana.line.cut();
      const reloaded = await reload(ana, hers);
      reloaded.put('note/4', 'since');
      await until(() => reloaded.kept.value);
      ana.line.mend();
      await settled(reloaded);
      expect(notes(reloaded)).toEqual(['only on the relay', 'since']);
      await sees(his, 'only on the relay', 'since');
    });
  });

  test.each([
    ['stays if the relay has it', false, ['photos']],
    ['is taken back if the relay lacks it', true, []],
  ])('after a reload, an entry whose file was never stored %s', async (_, isCleared, left) => {
    const { ana, hers, his } = await scene.pair();
    fill(hers);
    hers.put('note', 'photos', { file: randomFile(100) });
    await Promise.all([sees(his, 'photos'), settled(hers)]);
    hers.close();
    if (isCleared) his.erase(his.read('note', v.string())[0]);
    await settled(his);
    const reloaded = await reload(ana, hers);
    await settled(reloaded);
    await sees(his, ...left);
    expect([notes(reloaded), reloaded.lostFiles.value]).toEqual([left, Number(isCleared)]);
  });

  test('an erasure is stored once there is room, and carried out after a reload', async () => {
    const { ana, ben, hers, his } = await scene.pair();
    hers.put('note', 'work', { file: randomFile(100) });
    await Promise.all([sees(his, 'work'), settled(hers)]);
    ben.line.cut();
    const free = fill(his);
    his.erase(his.read('note', v.string())[0]);
    await until(() => saving.value === 'stopped');
    free();
    await flush();
    await reload(ben, his);
    ben.line.mend();
    await eventually(async () => (await scene.retained(ana, hers.code, 'piece')).size).toBe(0);
  });
});
