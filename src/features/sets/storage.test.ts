// Sets across tabs, devices, backups, files and the first release's storage.
import { openDB } from 'idb';
import { gzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { unwrap } from '../../engine/result.ts';
import { MIGRATIONS } from '../../data/migrations.ts';
import { openFullTab } from '../backup/device.test-support.ts';
import { fillStorage, newDevice } from '../../play/session/tab.test-support.ts';

// There is no canvas here. A photo's card stands for itself.
vi.mock('../../content/photos/resize.ts', () => ({
  async resizePhoto(file) {
    const card = new Uint8Array(await file.arrayBuffer());
    return { ok: true, value: { card, whole: Uint8Array.of(9, ...card), frame: FRAME } };
  },
}));
vi.mock('../../platform/navigation.ts', () => ({
  navigate: () => undefined,
  path: { peek: () => '', subscribe: () => undefined },
}));
vi.mock('../../ui/overlays/say.ts', () => ({ say: vi.fn() }));
vi.mock('../../platform/texts.ts', async (original) => ({
  ...(await original()),
  setsText: (key, values) => [key, ...Object.values(values ?? {})].join(' '),
}));

const FRAME = { x: 0.5, y: 0.5, zoom: 1 };
const ENGLISH = { title: 'Farm', language: 'en' };

vi.stubGlobal('fetch', () => Promise.resolve(Response.json({})));
vi.stubGlobal('reportError', (error) => Promise.reject(error));

async function tab() {
  const modules = {
    ...(await openFullTab()),
    ...(await import('../../content/sets/library.ts')),
    ...(await import('../../content/sets/edits.ts')),
    ...(await import('../../content/sets/records.ts')),
    ...(await import('../../content/sets/transfer.ts')),
    ...(await import('./editor/add-files.ts')),
    ...(await import('../../play/runs/records.ts')),
    ...(await import('../../ui/overlays/say.ts')),
  };
  return {
    ...modules,
    words: async (id) => (await modules.readSet(id)).items.map(({ word }) => word),
    cards: async () => (await modules.setMedia.all()).map(({ bytes }) => bytes[0]).sort(),
    /** Each number is a photo. Gives what the player is told. */
    async addPhotos(numbers, into?) {
      modules.say.mockClear();
      await modules.addFiles(
        numbers.map((number) => new File([Uint8Array.of(number)], 'a.jpg')),
        into,
      );
      return modules.say.mock.lastCall[0];
    },
  };
}

async function device() {
  newDevice();
  return tab();
}

/** Two devices that have the same set of photos 1 and 2. */
async function twoDevices() {
  const one = await device();
  await one.addPhotos([1, 2]);
  const [set] = await one.listSets();
  const file = await one.backUp();
  const other = await device();
  await other.restore(file);
  return { one, other, set, file };
}

test('photos added on one device and a caption typed on another all survive a restore', async () => {
  const { one, other, set } = await twoDevices();
  await one.addPhotos([3, 4, 5], set.id);
  other.editItem(set.id, set.items[0], { word: 'Gran' });
  await other.restore(await one.backUp());
  expect(await other.words(set.id)).toEqual(['Gran', ...Array(4).fill(undefined)]);
  expect(await other.cards()).toEqual([1, 2, 3, 4, 5]);
});

test('two tabs edit different things of one set, and of one item, from stale copies', async () => {
  const one = await device();
  const set = one.createSet(ENGLISH, [{ word: 'cow' }, { word: 'pig' }]);
  await one.flush();
  const other = await tab();
  one.editItem(set.id, set.items[0], { hint: 'moos' });
  one.addItems(set, [{ word: 'hen' }, { word: 'pig' }]);
  await one.flush();
  other.editItem(set.id, set.items[0], { picture: 'cow-face' });
  other.editSet(set.id, { title: 'Yard' });
  expect(await other.readSet(set.id)).toMatchObject({
    title: 'Yard',
    items: [{ word: 'cow', hint: 'moos', picture: 'cow-face' }, { word: 'pig' }, { word: 'hen' }],
  });
});

test('a removed photo is gone, even after an older backup, and so is all of a deleted set', async () => {
  const { other, set, file } = await twoDevices();
  await other.removeItem(set.id, set.items[0]);
  await other.restore(file);
  expect((await other.readSet(set.id)).items).toMatchObject([
    { picture: `photo:1:${set.items[1].id}` },
  ]);
  expect(await other.cards()).toEqual([2]);
  const undo = await other.deleteSet(await other.readSet(set.id));
  const stores = (await other.stored()).records.map(({ key }) => key[0]);
  expect(stores.filter((store) => store.startsWith('set-'))).toEqual([]);
  undo();
  expect(await other.cards()).toEqual([2]);
});

test('an edit made with the clock set back outlasts an older backup', async () => {
  const home = await device();
  const set = home.createSet(ENGLISH, [{ word: 'cow' }]);
  const file = await home.backUp();
  vi.spyOn(Date, 'now').mockReturnValue(1000);
  const later = await tab();
  later.editItem(set.id, set.items[0], { word: 'calf' });
  await later.restore(file);
  expect(await later.words(set.id)).toEqual(['calf']);
});

test('with room for three photos of six, three are added and the rest are accounted for', async () => {
  const home = await device();
  const set = home.createSet(ENGLISH, []);
  await home.flush();
  // A photo is three records.
  const makeRoom = fillStorage(10);
  expect(await home.addPhotos([1, 2, 3, 4, 5, 6], set.id)).toBe('added 3');
  expect(home.refusals.value).toEqual([
    { code: 'sets.problem.noRoomForPhotos', values: { count: 3 } },
  ]);
  makeRoom();
  expect(await home.words(set.id)).toHaveLength(3);
  expect(await home.cards()).toEqual([1, 2, 3]);
});

test('a set stops at 100 photos', async () => {
  const home = await device();
  const photos = Array.from({ length: 99 }, (_, at) => ({ picture: `photo:1:p${at}` }));
  expect(await home.addPhotos([1, 2], home.createSet(ENGLISH, photos).id)).toBe('added 1');
  expect(home.refusals.value).toEqual([{ code: 'sets.problem.full', values: { most: 100 } }]);
});

test('photos on a shared device are their owner’s, until they are given to everyone', async () => {
  const home = await device();
  const tom = home.addPlayer('Tom', 'frog').id;
  await home.addPhotos([1]);
  const [{ id }] = await home.listSets();
  await home.switchPlayer(tom);
  expect([await home.listSets(), await home.findSet(id)]).toEqual([[], undefined]);
  home.editSet(id, { owner: undefined });
  expect(await home.findSet(id)).toMatchObject({ id });
});

test('a long list is a few records, and editing one word adds one', async () => {
  const home = await device();
  const set = home.createSet(
    ENGLISH,
    Array.from({ length: 10_001 }, (_, at) => ({ word: `w${at}` })),
  );
  home.editItem(set.id, set.items[1], { word: 'edited' });
  await home.removeItem(set.id, set.items[2]);
  const words = await home.words(set.id);
  expect([words.length, ...words.slice(0, 3), words.at(-1)]).toEqual([
    10_000,
    'w0',
    'edited',
    'w3',
    'w10000',
  ]);
  expect((await home.stored()).records.filter(({ key }) => /^set/.test(key[0]))).toHaveLength(5);
});

test('a file that comes back brings what changed, says so, and leaves full photos alone', async () => {
  const home = await device();
  await home.addPhotos([1, 2]);
  const [set] = await home.listSets();
  const sent = unwrap(await home.packSet(set));
  const away = await device();
  expect(unwrap(await away.unpackSet(sent))).toMatchObject({ added: 2, changed: 0 });
  away.editItem(set.id, set.items[0], { word: 'Gran' });
  away.setMedia.put({ id: set.items[0].id, set: set.id, bytes: Uint8Array.of(7) });
  await away.addPhotos([3], set.id);
  const back = unwrap(await away.packSet(await away.readSet(set.id)));

  expect(unwrap(await home.unpackSet(back))).toMatchObject({ added: 1, changed: 1 });
  expect(await home.cards()).toEqual([1, 2, 3]);
  expect([...(await home.fullPhotos.get(set.items[0].id, set.id)).bytes]).toEqual([9, 1]);
  for (const file of [back, sent]) {
    expect(unwrap(await home.unpackSet(file))).toMatchObject({ added: 0, changed: 0 });
  }
  expect(await home.words(set.id)).toEqual(['Gran', undefined, undefined]);
});

const photo = (id, byte) => ({
  id,
  whole: Uint8Array.of(9),
  card: Uint8Array.of(byte),
  frame: FRAME,
  changedAt: 5,
});
const words = ['cat', 'dog', 'owl', 'yak'].map((word) => ({ word, hint: '' }));
const marks = [
  { word: 'cat', outcome: 'won', missed: ['x'], helped: false },
  { word: 'dog', outcome: 'lost', missed: ['z', 'b'], helped: false },
  { word: 'owl', outcome: 'skipped', missed: [], helped: false },
];
const FORMAT_1 = {
  players: [{ id: 'first', name: 'Ann', picture: 'fox', createdAt: 1 }],
  lists: [{ id: 'pets', ...ENGLISH, words, changedAt: 3 }],
  decks: [{ id: 'us', title: 'Us', photos: [{ id: 'a', caption: 'Gran' }], changedAt: 4 }],
  photos: [photo('a', 1), photo('lost', 2)],
  settings: [{ player: 'first', scope: 'hangman', values: { list: 'pets', marks }, changedAt: 6 }],
};

async function fromDatabase(stores) {
  newDevice();
  const db = await openDB('parlour', 1, {
    upgrade: (db, _, __, writing) => MIGRATIONS[0](db, writing),
  });
  for (const [store, records] of Object.entries(stores)) {
    for (const record of records) await db.put(store, { ...record, format: 1 });
  }
  db.close();
  const home = await tab();
  await home.upgradeDatabase();
  return home;
}

async function fromBackup(stores) {
  const bytes = (_, value) =>
    value instanceof Uint8Array ? { $bytes: Buffer.from(value).toString('base64') } : value;
  const entries = Object.entries(stores).flatMap(([store, records]) =>
    records.map((record) => [
      store,
      record.id ?? [record.player, record.scope],
      { ...record, format: 1 },
    ]),
  );
  const lines = [
    { kind: 'parlour-backup', format: 1, createdAt: 9, records: entries.length },
    ...entries,
  ];
  const home = await device();
  await home.restore(
    new Blob([gzipSync(lines.map((line) => `${JSON.stringify(line, bytes)}\n`).join(''))]),
  );
  return home;
}

test.each([fromDatabase, fromBackup])(
  'lists, decks, lost photos and marks migrate: %o',
  async (open) => {
    const home = await open(FORMAT_1);
    const sets = await home.listSets();
    expect(
      sets.map(({ id, title, items }) => [
        id,
        title,
        items.map((item) => item.word ?? item.picture),
      ]),
    ).toEqual([
      ['us', 'Us', ['Gran']],
      ['pets', 'Farm', ['cat', 'dog', 'owl', 'yak']],
      ['recovered', 'recovered', ['photo:1:lost']],
    ]);
    expect(await home.cards()).toEqual([1, 2]);
    const stored = await home.storedAnswers.all('first', 'pets', 'hangman');
    const markOf = ({ id }) => stored.find((mark) => mark.item === id);
    expect(sets[1].items.map(markOf)).toMatchObject([
      { outcome: 'right' },
      { outcome: 'missed', tries: ['b', 'z'] },
      undefined,
      undefined,
    ]);
  },
);

test('photos whose decks were all deleted are not brought back', async () => {
  const home = await fromDatabase({ photos: FORMAT_1.photos });
  expect([await home.listSets(), await home.cards(), (await home.stored()).photos]).toEqual([
    [],
    [],
    [],
  ]);
});
