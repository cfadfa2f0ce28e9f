// Linked devices, from the records of one to the records of another.
import { connectAsync } from 'mqtt';
import { randomBytes } from 'node:crypto';
import { inflateRawSync } from 'node:zlib';
import * as v from 'valibot';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { BROKERS, CERTIFICATES } from '../../../scripts/relays/brokers.ts';
import { begin, movesOn, playAll } from '../../play/session/tab.test-support.ts';
import { deriveKeys } from '../../relay/code.ts';
import { cursorSeen, feedOf } from '../../relay/link/entries.ts';
import { linkable } from './linked.test-support.ts';

const WAIT = { timeout: 60_000, interval: 20 };
const soon = (look) => expect.poll(look, WAIT);

/** All that travels, without what is each device's own. */
async function holdings(tab) {
  const { rows, media } = await tab.stored();
  const shared = rows.filter(({ cursor }) => cursor !== undefined);
  return {
    media,
    records: shared.map(({ key, edits, deletedAt, binnedAt }) => ({
      key,
      edits,
      deletedAt,
      binnedAt,
    })),
  };
}

async function same(...tabs) {
  await vi.waitFor(async () => {
    for (const tab of tabs)
      expect([tab.link().isSent.value, tab.link().hasAll.value]).toEqual([true, true]);
    const [first, ...others] = await Promise.all(tabs.map(holdings));
    for (const other of others) expect(other).toEqual(first);
  }, WAIT);
}

const titles = async (tab) => (await tab.albums.all(tab.me())).map(({ title }) => title).sort();

async function addAlbum(tab, title, ...photos) {
  const player = tab.me();
  await tab.allOrNothing((keep) => {
    tab.albums.put({ player, id: title.slice(0, 3), title });
    for (const [id, bytes] of photos.entries()) {
      tab.pictures.put({ player, album: title.slice(0, 3), id: String(id), bytes: keep(bytes) });
    }
  });
}

const photo = (bytes = 40_000) => new Uint8Array(randomBytes(bytes));

function refuseMedia() {
  const { put } = IDBObjectStore.prototype;
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...given) {
    if (this.name === 'media') throw new DOMException('Full', 'QuotaExceededError');
    return put.apply(this, given);
  });
}

describe.each(BROKERS)('linked devices on the $name relay', ({ name, start }) => {
  let broker;
  beforeAll(async () => void (broker = await start()));
  afterAll(() => broker.stop());
  /** What does not depend on the broker runs once. */
  const once = test.runIf(name === 'built-in');

  async function pair() {
    const phone = await linkable(broker.url, 'Ana');
    const laptop = await linkable(broker.url);
    const key = await phone.offer('Phone');
    await laptop.accept(key, 'Laptop');
    await same(phone, laptop);
    return { phone, laptop, key };
  }

  /** The retained messages of a key's room. */
  async function onRelay(key) {
    const client = await connectAsync(broker.url, { wsOptions: { ca: CERTIFICATES } });
    const root = `parlour/1/${(await deriveKeys(key)).id}`;
    const found = new Map();
    const echoed = new Promise((resolve) =>
      client.on('message', (topic, bytes, { retain }) => {
        if (topic === `${root}/echo/test`) resolve(undefined);
        else if (retain && bytes.length > 0) found.set(topic.slice(root.length + 1), bytes);
      }),
    );
    await client.subscribeAsync(`${root}/#`);
    await client.publishAsync(`${root}/echo/test`, '.');
    await echoed;
    client.end(true);
    return found;
  }

  test('all that a player owns follows, both ways, and nobody else’s does', async () => {
    const phone = await linkable(broker.url, 'Ana');
    await phone.play('222', 6);
    await phone.play('1'.repeat(70), 200);
    await addAlbum(phone, 'Garden', photo(), photo());
    const ben = phone.addPlayer('Ben', 'owl');
    phone.albums.put({ player: ben.id, id: 'own', title: 'Ben’s' });
    const laptop = await linkable(broker.url);
    const link = await laptop.accept(await phone.offer('Phone'), 'Laptop');
    await soon(() => link.canPlay.value).toBe(true);
    expect(laptop.names()).toEqual(['Ana']);
    await laptop.play('21');
    await soon(async () => movesOn(await phone.sit())).toBe(`${'1'.repeat(70)}21`);
    await soon(async () => (await laptop.stored()).media.length).toBe(2);
    const there = await laptop.stored();
    expect([there.results.length, there.tallies[0].wins, there.damaged]).toEqual([1, 1, []]);
    expect(there.albums.map(({ title }) => title)).toEqual(['Garden']);
    await soon(() => [phone.deviceNames(), phone.link().isUpToDate(laptop.id)]).toEqual([
      ['Laptop', 'Phone'],
      true,
    ]);
  });

  test('after a time apart both branches of a game are kept, and nothing claims to be sent', async () => {
    const { phone, laptop } = await pair();
    await phone.play('11', 50);
    await same(phone, laptop);
    phone.line.cut();
    await phone.play('2');
    await laptop.play('11');
    await soon(() => phone.link().room.status.value).toBe('offline');
    expect([phone.link().isSent.value, laptop.link().isUpToDate(phone.id)]).toEqual([false, false]);
    phone.goOnline();
    await same(phone, laptop);
    const { games } = await laptop.stored();
    expect(games.map(({ tail }) => tail.join('')).sort()).toEqual(['1111', '112']);
  });

  test('any one device fills the relay again, and the key alone then brings everything back', async () => {
    const { phone, laptop, key } = await pair();
    await addAlbum(phone, 'Garden', photo());
    await phone.play('222', 6);
    await same(phone, laptop);
    phone.line.cut();
    await broker.fail();
    await addAlbum(laptop, 'Kitchen');
    await soon(() => laptop.link().isUpToDate(phone.id)).toBe(false);
    await same(laptop);
    laptop.line.cut();
    const spare = await linkable(broker.url);
    await spare.accept(key, 'Spare');
    await soon(() => titles(spare)).toEqual(['Garden', 'Kitchen']);
    await same(spare);
    const { media, results } = await spare.stored();
    expect([media.length, results.length]).toEqual([1, 1]);
    expect(spare.deviceNames()).toEqual(['Laptop', 'Phone', 'Spare']);
  });

  test('a deletion for good reaches the relay, though a device that had the thing is away', async () => {
    const { phone, laptop, key } = await pair();
    await addAlbum(phone, 'Secret garden', photo(100_000));
    await same(phone, laptop);
    laptop.line.cut();
    phone.albums.delete(phone.me(), 'Sec');
    await phone.deleteForGood([phone.albums.keyOf(phone.me(), 'Sec')]);
    const { room } = phone.link();
    const written = () =>
      JSON.stringify(
        [...room.replica.snapshots.value.values()].map(({ folded, head, pages }) => [
          folded,
          head.tail,
          pages.size,
        ]),
      );
    const isClean = async () => {
      const bytes = [...(await onRelay(key)).values()].reduce((sum, { length }) => sum + length, 0);
      const files = await Promise.all(
        room.read('page', (await import('valibot')).unknown()).map((one) => room.download(one)),
      );
      const texts = files.map(({ value }) => inflateRawSync(value).toString());
      return [
        room.devices.value.length,
        bytes < 20_000,
        [written(), ...texts].join().includes('Secret'),
      ];
    };
    await soon(isClean).toEqual([1, true, false]);
    expect(phone.deviceNames()).toEqual(['Laptop', 'Phone']);
    laptop.goOnline();
    await same(phone, laptop);
    expect([await titles(laptop), (await laptop.stored()).media]).toEqual([[], []]);
    await soon(isClean).toEqual([2, true, false]);
  });

  test('removing a device changes the key: one that is away follows, and the lost one gets no more', async () => {
    const { phone, laptop, key } = await pair();
    const tablet = await linkable(broker.url);
    await tablet.accept(key, 'Tablet');
    await same(phone, laptop, tablet);
    for (const away of [tablet, laptop]) away.line.cut();
    await addAlbum(phone, 'Last words', photo());
    await same(phone);
    phone.line.cut();
    laptop.removeDevice(laptop.link(), phone.id);
    await addAlbum(laptop, 'New');
    await addAlbum(tablet, 'Offline');
    laptop.goOnline();
    await soon(() => laptop.link()?.record.value.isRekeyed).toBe(true);
    expect(laptop.link().room.code).not.toBe(key);
    tablet.goOnline();
    await soon(() => titles(tablet)).toEqual(['Last words', 'New', 'Offline']);
    await same(laptop, tablet);
    expect([tablet.deviceNames(), (await tablet.stored()).media.length]).toEqual([
      ['Laptop', 'Tablet'],
      1,
    ]);
    await soon(async () =>
      [...(await onRelay(key)).values()].reduce((sum, { length }) => sum + length, 0),
    ).toBeLessThan(3000);
    phone.goOnline();
    await soon(() => phone.linkRecords.current.value).toMatchObject([{ isRemoved: true }]);
    expect(await titles(phone)).toEqual(['Last words']);
  });

  once('a device is not called up to date while it cannot store a photo', async () => {
    const { phone, laptop } = await pair();
    laptop.line.cut();
    await addAlbum(phone, 'Garden', photo());
    await same(phone);
    const full = refuseMedia();
    laptop.goOnline();
    const { room } = phone.link();
    await soon(() => cursorSeen(room, laptop.id, phone.id)).toBe(feedOf(room, phone.id).cursor);
    expect(phone.link().isUpToDate(laptop.id)).toBe(false);
    full.mockRestore();
    await laptop.link().takeAll();
    await soon(() => phone.link().isUpToDate(laptop.id)).toBe(true);
  });

  once('a removal waits until what the lost device left could be stored', async () => {
    const { phone, laptop } = await pair();
    laptop.line.cut();
    await addAlbum(phone, 'Last words', photo());
    await same(phone);
    phone.line.cut();
    const full = refuseMedia();
    const link = laptop.link();
    laptop.removeDevice(link, phone.id);
    laptop.goOnline();
    await soon(() => link.media.isRefused.value).toBe(true);
    await link.room.beforeSending(false);
    full.mockRestore();
    expect(link.room.read('moved', v.unknown())).toEqual([]);
    expect([await laptop.lacksMedia(), await laptop.lacksMedia('another')]).toEqual([true, false]);
    await link.takeAll();
    await soon(() => laptop.link()?.record.value.isRekeyed).toBe(true);
    expect([(await laptop.stored()).media.length, await laptop.lacksMedia()]).toEqual([1, false]);
  });

  once(
    'a player of the same name is joined, and what either had deleted takes nothing from the other',
    async () => {
      const [phone, laptop] = [
        await linkable(broker.url, 'Ana'),
        await linkable(broker.url, 'ana'),
      ];
      for (const tab of [phone, laptop]) {
        await addAlbum(tab, 'Garden', photo());
        await addAlbum(tab, 'Kitchen');
        await tab.play('222', 6);
      }
      for (const [tab, id] of [
        [phone, 'Gar'],
        [laptop, 'Kit'],
      ]) {
        tab.albums.delete(tab.me(), id);
        await tab.deleteForGood([tab.albums.keyOf(tab.me(), id)]);
      }
      await laptop.accept(await phone.offer());
      await same(phone, laptop);
      expect([phone.names(), laptop.names(), await titles(phone)]).toEqual([
        ['Ana'],
        ['Ana'],
        ['Garden', 'Kitchen'],
      ]);
      expect((await phone.stored()).tallies).toMatchObject([{ played: 2 }]);
    },
  );

  once(
    'a player who is unlinked and then deleted stays on the other device, and can be linked again',
    async () => {
      const { phone, laptop, key } = await pair();
      await addAlbum(phone, 'Garden', photo());
      await same(phone, laptop);
      const ana = laptop.me();
      await laptop.unlink(laptop.link());
      await laptop.deletePlayer(ana);
      await laptop.deleteForGood([['players', ana]]);
      await soon(() => phone.deviceNames()).toEqual(['Phone']);
      await laptop.accept(key, 'Laptop');
      await soon(async () => (await laptop.albums.all(ana)).length).toBe(1);
      await same(phone, laptop);
      expect([phone.names(), await titles(phone), (await phone.stored()).media.length]).toEqual([
        ['Ana'],
        ['Garden'],
        1,
      ]);
    },
  );

  once(
    'a player deleted for good goes from every device, and the last of them clears the relay',
    async () => {
      const { phone, laptop, key } = await pair();
      await addAlbum(phone, 'Garden', photo());
      await same(phone, laptop);
      laptop.line.cut();
      const ana = phone.me();
      await phone.deletePlayer(ana);
      await phone.deleteForGood([['players', ana]]);
      await soon(() => phone.linkRecords.current.value).toEqual([]);
      laptop.goOnline();
      await soon(() => laptop.linkRecords.current.value).toEqual([]);
      const { albums, media } = await laptop.stored();
      expect([albums, media, laptop.names()]).toEqual([undefined, [], ['']]);
      await soon(async () => [...(await onRelay(key)).keys()]).toEqual([]);
    },
  );

  once(
    'the key brings back a player who waits in Recently deleted on a device that is gone',
    async () => {
      const phone = await linkable(broker.url, 'Ana');
      await addAlbum(phone, 'Garden');
      const key = await phone.offer();
      await phone.deletePlayer(phone.me());
      await phone.link().giveAll();
      await same(phone);
      phone.line.cut();
      const spare = await linkable(broker.url);
      await spare.accept(key);
      await soon(async () => [spare.names(), await titles(spare)]).toEqual([['Ana'], ['Garden']]);
    },
  );

  once('a long history comes in pages, and a device that has it fetches none again', async () => {
    const phone = await linkable(broker.url, 'Ana');
    const session = await phone.sit();
    for (let count = 0; count < 300; count++) {
      begin(session, { goal: 4 });
      playAll(session, '22');
    }
    await phone.flush();
    const laptop = await linkable(broker.url);
    await laptop.accept(await phone.offer());
    await same(phone, laptop);
    expect((await laptop.stored()).tallies).toEqual(
      (await phone.stored()).tallies.map(({ ...one }) => one),
    );
    expect((await laptop.stored()).tallies).toMatchObject([{ played: 300 }]);
    const download = vi.spyOn(laptop.link().room, 'download');
    laptop.line.cut();
    await phone.play('22', 4);
    laptop.goOnline();
    await same(phone, laptop);
    expect(download).not.toHaveBeenCalled();
  });
});
