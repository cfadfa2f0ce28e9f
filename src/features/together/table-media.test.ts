// The photos and voices of a room's games, and the sets that people send.
import { expect, test, vi } from 'vitest';
import { setActions } from '../../content/sets/sets.test-support.ts';
import { unwrap } from '../../engine/result.ts';
import { device as emptyDevice } from '../backup/device.test-support.ts';
import { testRooms } from './room.test-support.ts';

vi.mock('../../play/games.ts', () => ({}));

async function device() {
  return {
    ...(await emptyDevice()),
    ...(await setActions()),
    ...(await import('./table-media.ts')),
    ...(await import('./family-sets.ts')),
  };
}

/** Ana has three photos, and deals a table of format 2 with the first two. */
async function family() {
  const [ana, join] = [await device(), testRooms()];
  const words = ['Gran', 'Rex', 'Tom'];
  const { id } = ana.createSet(
    { title: 'Us', language: 'en' },
    words.map((word) => ({ word })),
  );
  for (const [place, word] of words.entries()) await ana.givePhoto(id, place, word);
  const set = await ana.readSet(id);
  const room = join('phone', ana.me());
  const [host, setup] = [`phone/${ana.me()}`, set.items.slice(0, 2).map(({ picture }) => picture)];
  const seats = [{ member: host, name: '' }];
  const table = { game: 'pairs', kind: 'race', setup, seats, host, set: id, startedAt: 0 };
  room.put('table/phone0', table);
  unwrap(await ana.sendOwnSet(room, set));
  return { ana, id, room, join, table: { ...table, id: 'phone0' } };
}

async function fetchFor(tab, room, table) {
  unwrap(await tab.takeMedia(room, tab.mediaEntryOf(room, table), await tab.missingMedia(table)));
  expect(await tab.missingMedia(table)).toEqual([]);
}

test('a game keeps its own photos, and no others, when their set is taken back', async () => {
  const { ana, id, room, table } = await family();
  await ana.keepMediaOf(room, id);
  ana.takeBack(room, ana.familySets(room)[0]);
  const ben = await device();
  await fetchFor(ben, room, table);
  expect([ben.familySets(room), await ben.cards(id)]).toEqual([[], ['Gran', 'Rex']]);
});

test('a game’s photos remove and replace nothing in the receiver’s copy of the set', async () => {
  const { ana, id, room, table } = await family();
  const file = await ana.fileFor(id);
  const ben = await device();
  await ben.openFile(file);
  await ben.givePhoto(id, 0, 'mine');
  await ben.remove(id, 1);
  await ana.edit(id, 0, { word: 'Granny' });
  await ana.remove(id, 2);
  await ana.keepMediaOf(room, id);
  await fetchFor(ben, room, table);
  const [words, cards] = [await ben.words(id), await ben.cards(id)];
  const items = words.map((word, place) => `${word}: ${cards[place]}`).sort();
  expect(items).toEqual(['Gran: mine', 'Granny: Gran', 'Rex: Rex', 'Tom: Tom']);
});

test('a set is taken back from its sender’s other device, by nobody else, and can be sent again', async () => {
  const { ana, id, room, join, table } = await family();
  const [laptop, bens] = [join('laptop', ana.me()), join('tablet', 'ben')];
  const [shared] = ana.familySets(room);
  expect([ana.isOwnSet(laptop, shared), ana.isOwnSet(bens, shared)]).toEqual([true, false]);
  ana.takeBack(bens, shared);
  expect(ana.familySets(bens)).toHaveLength(1);
  ana.takeBack(laptop, shared);
  expect(ana.familySets(bens)).toEqual([]);
  for (const one of [room, laptop]) ana.tidySets(one);
  expect([ana.mediaEntryOf(bens, table), laptop.names().length]).toEqual([undefined, 1]);
  await ana.sendOwnSet(room, await ana.readSet(id));
  expect(ana.familySets(bens)).toHaveLength(1);
});

test('a set whose photos are still on their way is not sent without them', async () => {
  const { ana, id, room, table } = await family();
  await ana.db.clear('media');
  const set = await ana.readSet(id);
  const refusals = [await ana.sendOwnSet(room, set), await ana.packDeal(set, table.setup)];
  expect(refusals.map(({ problem }) => problem.code)).toEqual(
    Array(2).fill('sets.problem.stillComing'),
  );
});
