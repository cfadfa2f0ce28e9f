import { expect, test, vi } from 'vitest';
import { DAY_MILLIS } from '../engine/day.ts';
import { device } from '../features/backup/device.test-support.ts';

/** Ana, with an album of two pictures, and another that shares one picture's bytes. */
async function withAlbums() {
  const tab = await device('Ana');
  const player = tab.me();
  tab.albums.put({ player, id: 'pets', title: 'Pets' }, { player, id: 'best', title: 'Best' });
  await tab.allOrNothing((keep) => {
    const [cat, dog] = [keep(Uint8Array.of(1)), keep(Uint8Array.of(2))];
    tab.pictures.put(
      { player, album: 'pets', id: 'cat', bytes: cat },
      { player, album: 'pets', id: 'dog', bytes: dog },
      { player, album: 'best', id: 'dog', bytes: dog },
    );
  });
  const binned = async (whose = player) => (await tab.readBin(whose)).map(({ name }) => name);
  return { ...tab, binned, pets: tab.albums.keyOf(player, 'pets') };
}

test('a deleted thing waits in its owner’s bin, and comes back with its parts', async () => {
  const tab = await withAlbums();
  const tom = tab.addPlayer('Tom', 'frog').id;
  tab.pictures.delete(tab.me(), 'pets', 'cat');
  tab.albums.delete(tab.me(), 'pets');
  expect([await tab.binned(), await tab.binned(tom)]).toEqual([['Pets'], []]);
  await tab.restoreFromBin(tab.pets);
  expect(await tab.albums.all()).toHaveLength(2);
  expect(await tab.pictures.all(tab.me(), 'pets')).toMatchObject([{ id: 'dog' }]);
  expect([await tab.binned(), (await tab.stored()).media.length]).toEqual([['cat'], 2]);
});

test('deleting for good removes the words, and the bytes that nothing else names', async () => {
  const tab = await withAlbums();
  tab.albums.delete(tab.me(), 'pets');
  await tab.deleteForGood([tab.pets]);
  const { rows, media } = await tab.stored();
  expect(media).toEqual([tab.nameOfBytes(Uint8Array.of(2))]);
  expect([JSON.stringify(rows).includes('Pets'), await tab.binned()]).toEqual([false, []]);
});

test('a thing that is not in the bin cannot be deleted for good', async () => {
  const tab = await withAlbums();
  const before = await tab.stored();
  await tab.deleteForGood([tab.pets]);
  expect(await tab.stored()).toEqual(before);
});

test('the bin ages by a day for each date, however far or often the date jumps', async () => {
  const tab = await withAlbums();
  tab.albums.delete(tab.me(), 'pets');
  vi.useFakeTimers({ toFake: ['Date'] });
  async function openOn(day) {
    vi.setSystemTime(Date.UTC(2030, 0, 1, 12) + day * DAY_MILLIS);
    await tab.tidyBin();
  }
  for (let turn = 0; turn < 40; turn++) await openOn([0, 9000][turn % 2]);
  for (let day = 1; day <= 28; day++) await openOn(day);
  expect(await tab.binned()).toEqual(['Pets']);
  await openOn(29);
  expect([await tab.binned(), (await tab.stored()).media.length]).toEqual([[], 1]);
});

test('what is restored on one device outlasts another’s emptying of its bin', async () => {
  const home = await withAlbums();
  home.albums.delete(home.me(), 'pets');
  const away = await device();
  await away.restore(await home.backUp());
  await away.deleteForGood([home.pets]);
  await home.restoreFromBin(home.pets);
  await home.restore(await away.backUp(), { keeps: [] });
  await away.restore(await home.backUp(), { keeps: [] });
  for (const tab of [home, away]) {
    const { albums, pictures, media } = await tab.stored();
    expect([albums.length, pictures.length, media.length]).toEqual([2, 3, 2]);
  }
});

test('a player joined on one device outlasts the deletion of the other on a second', async () => {
  const home = await withAlbums();
  const [ana, tom] = [home.player.value, home.addPlayer('Tom', 'frog')];
  const away = await device();
  await away.restore(await home.backUp());
  await home.joinPlayers(ana, tom);
  await away.deletePlayer(tom.id);
  await away.deleteForGood([['players', tom.id]]);
  await home.restore(await away.backUp(), { keeps: [] });
  await home.tidyBin();
  expect([home.names(), (await home.pictures.all(home.me())).length]).toEqual([['Ana'], 3]);
});

test('joining keeps one player’s copy of what the other had deleted', async () => {
  const tab = await withAlbums();
  const tom = tab.addPlayer('Tom', 'frog');
  tab.albums.put({ player: tom.id, id: 'pets', title: 'Pets' });
  tab.albums.delete(tom.id, 'pets');
  await tab.deleteForGood([tab.albums.keyOf(tom.id, 'pets')]);
  await tab.joinPlayers(tom, tab.player.value);
  expect(await tab.albums.all(tab.me())).toHaveLength(2);
});
