import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { unwrap } from '../../engine/result.ts';
import { device } from '../backup/device.test-support.ts';

test('every kind that can wait in Recently deleted has a look', async () => {
  await device();
  const { declarations } = await import('../../data/declarations.ts');
  // Their text, since only the site's build can import its icons.
  const files = [
    'features/things/Thing.tsx',
    ...readdirSync('src/games').map((game) => `games/${game}/index.ts`),
  ];
  const source = files
    .map((file) => existsSync(`src/${file}`) && readFileSync(`src/${file}`))
    .join();
  const found = source.matchAll(/([\w-]+)'?: \{\s+kind: 'bin|deletable: \{\s+store: '(.+?)'/g);
  const looks = [...found].map(([, store, ofGame]) => store ?? ofGame);
  const stores = [...declarations.values()].flatMap(({ store, binName }) => (binName ? store : []));
  expect(stores.sort()).toEqual([...looks, 'albums', 'pictures'].sort());
});

test('a part says what it was part of', async () => {
  const tab = await device();
  tab.albums.put({ player: tab.me(), id: 'pets', title: 'Pets' });
  tab.pictures.put({ player: tab.me(), album: 'pets', id: 'cat', bytes: '' });
  tab.pictures.delete(tab.me(), 'pets', 'cat');
  expect(await tab.readBin(tab.me())).toMatchObject([{ name: 'cat', wholes: ['Pets'] }]);
});

test('Undo takes a thing out of the bin, but cannot bring back what is gone for good', async () => {
  const tab = await device();
  for (const id of ['kept', 'gone']) {
    tab.albums.put({ player: tab.me(), id, title: id });
    tab.albums.delete(tab.me(), id);
  }
  await tab.deleteForGood([tab.albums.keyOf(tab.me(), 'gone')]);
  for (const id of ['kept', 'gone']) tab.albums.restore(tab.me(), id);
  expect([await tab.albums.all(), await tab.readBin(tab.me())]).toMatchObject([
    [{ id: 'kept' }],
    [],
  ]);
});

test('stars that were reset wait in the bin, and a new star does not bring them back', async () => {
  const tab = await device();
  const { themeStars, resetStars, heldStars } = await import('../../games/memoria/records.ts');
  const earn = (theme, stars) => themeStars.put({ player: tab.me(), theme, stars });
  resetStars();
  earn('sea', 3);
  earn('space', 1);
  resetStars();
  earn('sea', 1);
  earn('space', 2);
  const bin = await tab.readBin(tab.me());
  expect([heldStars(), bin.map(({ name }) => name)]).toEqual([{ sea: 1, space: 2 }, ['★ 4']]);
  await tab.restoreFromBin(bin[0].key);
  expect(heldStars()).toEqual({ sea: 3, space: 2 });
  resetStars();
  expect(await tab.readBin(tab.me())).toMatchObject([{ name: '★ 5' }]);
  expect(heldStars()).toEqual({});
});

test('the preview foretells what becomes of each thing that one side deleted', async () => {
  const home = await device('Ana');
  const player = home.me();
  home.albums.put(...['absent', 'binned', 'destroyed'].map((id) => ({ player, id, title: id })));
  const first = await home.backUp();
  const away = await device();
  await away.restore(first);
  for (const id of ['binned', 'destroyed']) away.albums.delete(player, id);
  await away.deleteForGood([away.albums.keyOf(player, 'destroyed')]);
  const file = await away.backUp();
  home.albums.delete(player, 'absent');
  const { contested } = await home.preview(file);
  expect(contested.map(({ name, otherwise }) => `${name} ${otherwise}`).sort()).toEqual([
    'absent absent',
    'binned binned',
    'destroyed destroyed',
  ]);
  await home.restore(file, { keeps: [] });
  expect(await home.albums.all()).toEqual([]);
  expect((await home.readBin(player)).map(({ name }) => name).sort()).toEqual(['absent', 'binned']);
});

test('a backup counts the records that it has to leave out', async () => {
  const tab = await device('Ana');
  const key = ['albums', tab.me(), 'pets'];
  const lines = [
    { kind: 'parlour-backup', format: 3, createdAt: 1 },
    ['records', key, { edits: 7 }],
    { records: 1 },
  ];
  const file = new Blob([lines.map((line) => `${JSON.stringify(line)}\n`).join('')]);
  expect(unwrap(await tab.openBackup(file)).damaged).toBe(1);
  expect(unwrap(await tab.openBackup(await tab.backUp())).damaged).toBe(0);
});
