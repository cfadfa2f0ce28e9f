// Sets across players, tabs and backups.
import { expect, test, vi } from 'vitest';
import { photo, setActions } from '../../content/sets/sets.test-support.ts';
import { newId } from '../../platform/chance.ts';
import { fillStorage, newDevice } from '../../play/session/tab.test-support.ts';
import { openFullTab } from '../backup/device.test-support.ts';

// There is no canvas here. A file's text stands for its picture.
vi.mock('../../content/photos/resize.ts', () => ({
  resizePhoto: async (file) => ({ ok: true, value: photo(await file.text()) }),
}));
vi.mock('../../platform/navigation.ts', () => ({
  navigate: () => undefined,
  path: { peek: () => '', subscribe: () => undefined },
}));
vi.mock('../../ui/overlays/Dialog.tsx', () => ({ ask: vi.fn() }));
vi.mock('../../ui/overlays/say.ts', () => ({ say: vi.fn() }));
vi.mock('../../platform/texts.ts', async (original) => ({
  ...(await original()),
  setsText: (key, values) => [key, ...Object.values(values ?? {})].join(' '),
}));

const ENGLISH = { title: 'Farm', language: 'en' };

vi.stubGlobal('fetch', () => Promise.resolve(Response.json({})));
vi.stubGlobal('reportError', (error) => Promise.reject(error));

async function tab() {
  const modules = {
    ...(await openFullTab()),
    ...(await setActions()),
    ...(await import('../../content/sets/media.ts')),
    ...(await import('./editor/add-files.ts')),
    ...(await import('../../ui/overlays/say.ts')),
  };
  return {
    ...modules,
    /** Each letter is a photo. Gives what the player is told. */
    async addPhotos(letters, into?) {
      modules.say.mockClear();
      await modules.addFiles(
        [...letters].map((letter) => new File([letter], 'a.jpg')),
        into,
      );
      return modules.say.mock.lastCall[0];
    },
  };
}

async function device() {
  newDevice(newId());
  return tab();
}

/** Two devices that have the same set of photos a and b. */
async function twoDevices() {
  const one = await device();
  await one.addPhotos('ab');
  const [set] = await one.listSets();
  const file = await one.backUp();
  const other = await device();
  await other.restore(file);
  return { one, other, set, file };
}

test('photos added on one device and a caption typed on another all survive a restore', async () => {
  const { one, other, set } = await twoDevices();
  await one.addPhotos('cde', set.id);
  other.editItem(set, set.items[0], { word: 'Gran' });
  await other.restore(await one.backUp());
  expect(await other.words(set.id)).toEqual(['Gran', ...Array(4).fill(undefined)]);
  expect(await other.cards(set.id)).toEqual([...'abcde']);
});

test('two tabs edit different things of one set, and of one item, from stale copies', async () => {
  const one = await device();
  const set = one.createSet(ENGLISH, [{ word: 'cow' }, { word: 'pig' }]);
  await one.flush();
  const other = await tab();
  one.editItem(set, set.items[0], { hint: 'moos' });
  one.addItems(set, [{ word: 'hen' }, { word: 'pig' }]);
  await one.flush();
  other.editItem(set, set.items[0], { picture: 'cow-face' });
  other.editSet(set, { title: 'Yard' });
  expect(await other.readSet(set.id)).toMatchObject({
    title: 'Yard',
    items: [{ word: 'cow', hint: 'moos', picture: 'cow-face' }, { word: 'pig' }, { word: 'hen' }],
  });
});

test('a removed photo stays so after an older backup, and its bytes go when it is deleted for good', async () => {
  const { other, set, file } = await twoDevices();
  const key = other.removeItem(set, set.items[0]);
  await other.restore(file, { keeps: [] });
  expect(await other.cards(set.id)).toEqual(['b']);
  expect((await other.readSet(set.id)).items[0].picture).toMatch(/^photo:1:/);
  expect((await other.stored()).media).toHaveLength(4);
  await other.deleteForGood([key]);
  expect((await other.stored()).media).toHaveLength(2);
});

test('a deleted set can be restored whole, and leaves nothing once it is deleted for good', async () => {
  const { other, set } = await twoDevices();
  const key = other.deleteSet(set);
  expect([await other.listSets(), await other.loadMedia(set.items[0].picture)]).toEqual([
    [],
    undefined,
  ]);
  await other.restoreFromBin(key);
  expect(await other.cards(set.id)).toEqual(['a', 'b']);
  await other.deleteForGood([other.deleteSet(set)]);
  const { rows, media } = await other.stored();
  const held = rows.filter(({ key, edits }) => /^set(s|-)/.test(key[0]) && edits.length > 0);
  expect([held, media]).toEqual([[], []]);
});

test('an edit made with the clock set back outlasts an older backup', async () => {
  const home = await device();
  const set = home.createSet(ENGLISH, [{ word: 'cow' }]);
  const file = await home.backUp();
  vi.spyOn(Date, 'now').mockReturnValue(1000);
  const later = await tab();
  later.editItem(set, set.items[0], { word: 'calf' });
  await later.restore(file);
  expect(await later.words(set.id)).toEqual(['calf']);
});

test('with room for three photos of six, three are added and the rest are accounted for', async () => {
  const home = await device();
  const set = home.createSet(ENGLISH, []);
  await home.flush();
  // A photo is two pictures and two records.
  const makeRoom = fillStorage(14);
  expect(await home.addPhotos('abcdef', set.id)).toBe('added 3');
  expect(home.refusals.value).toEqual([
    { code: 'sets.problem.noRoomForPhotos', values: { count: 3 } },
  ]);
  makeRoom();
  expect(await home.cards(set.id)).toEqual([...'abc']);
  expect((await home.stored()).media).toHaveLength(6);
});

test('a set stops at 100 photos', async () => {
  const home = await device();
  const photos = Array.from({ length: 99 }, (_, at) => ({ picture: `photo:1:p${at}` }));
  expect(await home.addPhotos('ab', home.createSet(ENGLISH, photos).id)).toBe('added 1');
  expect(home.refusals.value).toEqual([{ code: 'sets.problem.full', values: { most: 100 } }]);
});

/** The only player gives a photo and a voice to a set, and then Tom sits down. */
async function withTom(ofWords = false) {
  const home = await device();
  await home.addPhotos('a', ofWords ? home.createSet(ENGLISH, []).id : undefined);
  const [{ id }] = await home.listSets();
  await home.edit(id, 0, { word: 'Gran' });
  await home.giveVoice(id, 0, 10);
  const set = await home.readSet(id);
  const { picture, voice } = set.items[0];
  /** Whether the set is listed, found, seen, heard, named, and sent in another set's file. */
  const reach = async () =>
    [
      (await home.listSets()).length,
      await home.findSet(id),
      await home.loadMedia(picture),
      await home.loadMedia(voice),
      home.mediaName(picture) === 'Gran',
      (await home.fileOf({ ...ENGLISH, id: 'other', items: set.items })).media.size,
    ].map(Boolean);
  expect(await reach()).not.toContain(false);
  const [ann, tom] = [home.me(), home.addPlayer('Tom', 'frog').id];
  await home.switchPlayer(tom);
  return { home, set, reach, ann, tom };
}

test.each([false, true])(
  'photos and voices are private until shared (among words: %s)',
  async (ofWords) => {
    const { home, set, reach, ann, tom } = await withTom(ofWords);
    expect(home.mediaAddress(set.items[0].picture)).toBeFalsy();
    home.shareSet(set, true);
    expect(await reach()).not.toContain(true);
    for (const isShared of [true, false]) {
      await home.switchPlayer(ann);
      home.shareSet(set, isShared);
      await home.switchPlayer(tom);
      expect(await reach()).not.toContain(!isShared);
    }
  },
);

test('a shared set is anyone’s to edit, but goes only with its owner, and is only in their backup', async () => {
  const { home, set, reach, ann, tom } = await withTom();
  await home.switchPlayer(ann);
  home.shareSet(set, true);
  await home.switchPlayer(tom);
  await home.edit(set.id, 0, { hint: 'knits' });
  home.deleteSet(set);
  expect(await home.readSet(set.id)).toMatchObject({ items: [{ hint: 'knits' }] });
  const toms = await home.backUp(tom);
  await home.deletePlayer(ann);
  expect(await reach()).not.toContain(true);
  const other = await device();
  await other.restore(toms);
  expect(await other.stored()).toMatchObject({ media: [] });
  expect(await other.listSets()).toEqual([]);
});

test('a set that is made anew holds only its new words', async () => {
  const home = await device();
  const names = { ...ENGLISH, id: 'missed' };
  await home.remakeSet(names, [{ word: 'cow' }, { word: 'pig' }]);
  await home.remakeSet(names, [{ word: 'hen' }, { word: 'cow' }]);
  expect(await home.words('missed')).toEqual(['cow', 'hen']);
});

test('what a person added to a set outlasts its being made anew', async () => {
  const home = await device();
  const names = { ...ENGLISH, id: 'missed' };
  await home.remakeSet(names, [{ word: 'cow' }, { word: 'pig' }]);
  await home.edit('missed', 0, { hint: 'moos' });
  await home.givePhoto('missed', 1, 'our pig');
  await home.remakeSet(names, [{ word: 'cow' }]);
  await home.tidyBin();
  expect(await home.readBin(home.me())).toMatchObject([{ name: 'pig' }]);
  const { items } = await home.remakeSet(names, [{ word: 'cow' }, { word: 'pig' }]);
  expect([items[0].hint, await home.cards('missed')]).toEqual(['moos', [undefined, 'our pig']]);
});
