// Copies of a set going back and forth, as files and links.
import { unzipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { makeCode, parseCode } from '../../engine/link.ts';
import { unwrap } from '../../engine/result.ts';
import { device as emptyDevice, openFullTab } from '../../features/backup/device.test-support.ts';
import { fillStorage } from '../../play/session/tab.test-support.ts';
import { FIRST_FRAME } from '../photos/frame.ts';
import { parseSetCode } from './link.ts';
import { jpeg, setActions, textOf } from './sets.test-support.ts';
import { wholeBehind } from './stored-item.ts';

const FARM = { title: 'Farm', language: 'en' };
const [yes, no] = [true, false].map((answer) => ({ ask: () => Promise.resolve(answer) }));
const NOTHING = { added: 0, changed: 0, removed: 0 };

async function device(name = '') {
  const tab = { ...(await emptyDevice(name)), ...(await setActions()) };
  const binned = async (store) =>
    (await tab.readBin(tab.me())).filter(({ key }) => !store || key[0] === store);
  return {
    ...tab,
    binned,
    wholeOf: async (item) =>
      textOf(await tab.readBytes(wholeBehind(await tab.mediaOf(item.picture)).whole.bytes)),
    items: async (id) => (await tab.readSet(id)).items,
  };
}

/** Gran and Rex have photos, Gran a voice too, and the cow a drawing. Both devices hold them. */
async function family() {
  const home = await device();
  const { id } = home.createSet(FARM, [
    { word: 'Gran' },
    { word: 'Rex' },
    { word: 'cow', picture: 'cow-face' },
  ]);
  await home.givePhoto(id, 0, 'gran');
  await home.givePhoto(id, 1, 'rex');
  await home.giveVoice(id, 0, 10);
  const sent = await home.fileFor(id);
  const away = await device();
  await away.openFile(sent);
  return { home, away, id, sent };
}

async function changedAway() {
  const { home, away, id, sent } = await family();
  await away.givePhoto(id, 0, 'new gran');
  await away.edit(id, 0, { voice: '' });
  await away.edit(id, 1, { picture: '' });
  return { home, away, id, sent, back: await away.fileFor(id) };
}

test('what a returning file removes is asked about, and all that it replaces can be restored', async () => {
  const { home, id, sent, back } = await changedAway();
  const before = await home.items(id);
  const ask = vi.fn(yes.ask);
  expect(await home.openFile(back, { ask })).toMatchObject({ added: 0, changed: 2 });
  expect(ask.mock.lastCall[0].map(({ item, field }) => [item.word, field])).toEqual([
    ['Gran', 'voice'],
    ['Rex', 'picture'],
  ]);
  expect(await home.openFile(sent, { ask })).toMatchObject(NOTHING);
  expect(await home.cards(id)).toEqual(['new gran', undefined, undefined]);

  const binned = await home.binned();
  expect(binned.map(({ key, wholes }) => `${key[0]} ${wholes[0]}`).sort()).toEqual([
    'set-photos Gran',
    'set-photos Rex',
    'set-voices Gran',
  ]);
  for (const { key } of binned) await home.restoreFromBin(key);
  const after = await home.items(id);
  expect(after).toMatchObject(before.map(({ word, picture }) => ({ word, picture })));
  expect(await home.mediaOf(after[0].voice)).toMatchObject({ id: before[0].voice.slice(6) });
  expect(await home.wholeOf(after[0])).toBe('whole gran');
  // The photo that gave way in its turn waits there now.
  expect(await home.binned()).toHaveLength(1);
  expect(await home.openFile(back, { ask })).toMatchObject(NOTHING);
  expect(ask).toHaveBeenCalledOnce();
});

test('what the player keeps stays, is not asked about again, and goes back with the next file', async () => {
  const { home, away, id } = await changedAway();
  await away.remove(id, 2);
  const back = await away.fileFor(id);
  await home.openFile(back, no);
  expect(await home.openFile(back, yes)).toMatchObject(NOTHING);
  await away.openFile(await home.fileFor(id));
  for (const one of [home, away]) {
    expect(await one.cards(id)).toEqual(['new gran', 'rex', undefined]);
    expect(await one.mediaOf((await one.items(id))[0].voice)).toBeDefined();
  }
});

test('where nobody can be asked, nothing is removed, and the question is still to come', async () => {
  const { home, away, id } = await changedAway();
  await away.remove(id, 2);
  const back = await away.fileFor(id);
  await home.openFile(back);
  expect(await home.cards(id)).toEqual(['new gran', 'rex', undefined]);
  expect(await home.openFile(back, yes)).toMatchObject({ changed: 2, removed: 1 });
  expect(await home.binned('set-items')).toMatchObject([{ name: 'cow' }]);
});

test('frames and turns travel both ways, and the whole photo stays at home, unharmed', async () => {
  const { home, away, id, sent } = await family();
  const [gran] = await home.items(id);
  const [first, turned] = [0, 1].map((turns) => ({ turns, frame: FIRST_FRAME }));
  const inFile = Object.values(unzipSync(sent)).map(textOf);
  expect([inFile.includes('gran'), inFile.includes('whole gran')]).toEqual([true, false]);

  await away.reframe(await away.mediaOf(gran.picture), turned, jpeg('turned'));
  expect(await away.wholeOf(gran)).toBe('gran');
  expect(await home.openFile(await away.fileFor(id))).toMatchObject({ changed: 1 });
  expect(await home.openFile(sent)).toMatchObject(NOTHING);
  expect([(await home.cards(id))[0], await home.wholeOf(gran)]).toEqual(['turned', 'whole gran']);
  expect(wholeBehind(await home.mediaOf(gran.picture)).cuts).toEqual([first, turned]);

  await home.restoreFromBin((await home.binned('set-versions'))[0].key);
  expect((await home.cards(id))[0]).toBe('gran');
  const close = { turns: 2, frame: { x: 0.2, y: 0.3, zoom: 3 } };
  await home.reframe(await home.mediaOf(gran.picture), close, jpeg('close'));
  await away.openFile(await home.fileFor(id));
  expect([(await away.cards(id))[0], await away.wholeOf(gran)]).toEqual(['close', 'close']);
});

test.each(['file', 'backup'])(
  'of two photos given to one item at once, by %s, one waits in the bin',
  async (way) => {
    const home = await device('Ann');
    const { id } = home.createSet(FARM, [{ word: 'Gran' }]);
    const [backup, away] = [await home.backUp(), await device()];
    await away.restore(backup);
    await away.givePhoto(id, 0, 'earlier');
    vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 60_000);
    await home.givePhoto(id, 0, 'later');
    await (way === 'file'
      ? home.openFile(await away.fileFor(id))
      : home.restore(await away.backUp()));
    expect(await home.cards(id)).toEqual(['later']);
    await home.restoreFromBin((await home.binned('set-photos'))[0].key);
    expect(await home.cards(id)).toEqual(['earlier']);
  },
);

test('a correction outlasts the backup of a device that opened the older file afterwards', async () => {
  const home = await device('Ann');
  const { id } = home.createSet(FARM, [{ word: 'cwo' }]);
  const file = await home.fileFor(id);
  await home.edit(id, 0, { word: 'cow' });
  const away = await device('Ann');
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 60_000);
  await away.openFile(file);
  await away.edit(id, 0, { hint: 'moos' });
  const matches = [{ arriving: away.player.peek(), joins: home.player.peek(), basis: 'name' }];
  await home.restore(await away.backUp(), { matches });
  expect(await home.items(id)).toMatchObject([{ word: 'cow', hint: 'moos' }]);
});

test('a later link updates the same set and items, and an earlier one undoes nothing', async () => {
  const teacher = await device();
  const { id } = teacher.createSet(FARM, [
    { word: 'cwo' },
    { word: 'pig', hint: 'pink' },
    { word: 'hen' },
  ]);
  const first = await teacher.linkFor(id);
  const pupil = await device();
  const { set } = await pupil.openLink(first);
  await teacher.edit(id, 0, { word: 'cow' });
  await teacher.edit(id, 1, { hint: 'oinks' });
  await teacher.remove(id, 2);
  await teacher.edit(id, 9, { word: 'yak' });
  teacher.editSet(await teacher.readSet(id), { title: 'Yard' });
  const second = await teacher.linkFor(id);
  expect(await pupil.openLink(second, yes)).toMatchObject({ added: 1, changed: 3, removed: 1 });
  const late = await device();
  await late.openLink(second);
  for (const one of [pupil, late, teacher]) {
    for (const link of [first, second]) expect(await one.openLink(link)).toMatchObject(NOTHING);
    expect(await one.listSets()).toMatchObject([
      {
        ...{ id, title: 'Yard' },
        items: [
          { id: set.items[0].id, word: 'cow' },
          { id: set.items[1].id, hint: 'oinks' },
          { word: 'yak' },
        ],
      },
    ]);
  }
  const replaced = await pupil.binned('set-versions');
  expect(replaced.map(({ name }) => name).sort()).toEqual(['Farm', 'cwo', 'pink']);
  for (const { key } of replaced) await pupil.restoreFromBin(key);
  expect(await pupil.readSet(id)).toMatchObject({
    title: 'Farm',
    items: [{ word: 'cwo' }, { hint: 'pink' }, {}],
  });
  expect((await pupil.binned('set-versions')).map(({ name }) => name).sort()).toEqual([
    'Yard',
    'cow',
    'oinks',
  ]);
});

test('a link to the words takes no photo or voice away, and a file adds them to its set', async () => {
  const { home, away, id, sent } = await family();
  await home.edit(id, 0, { hint: 'knits' });
  const [link, ask] = [await home.linkFor(id), vi.fn()];
  const third = await device();
  await away.openLink(link, { ask });
  await third.openLink(link);
  await third.openFile(sent);
  expect(ask).not.toHaveBeenCalled();
  for (const one of [away, third]) {
    expect([await one.cards(id), (await one.items(id))[0].hint]).toEqual([
      ['gran', 'rex', undefined],
      'knits',
    ]);
  }
});

test('a file that brings a deleted set back does not say that nothing was added', async () => {
  const { home, id, sent } = await family();
  home.deleteSet(await home.readSet(id));
  expect(await home.openFile(sent)).toMatchObject({ ...NOTHING, added: 3 });
});

test('no link names a player, or says who sees the set', async () => {
  const home = await device();
  const set = await home.remakeSet({ ...FARM, id: `missed-${home.me()}-en` }, [{ word: 'cow' }]);
  home.shareSet(set, true);
  const json = JSON.stringify(unwrap(parseCode(await home.linkFor(set.id))));
  expect(json).toContain('cow');
  expect(json).not.toMatch(new RegExp(`${home.me()}|shared|player`));
});

const releasedLink = (words, title = 'Farm') =>
  unwrap(makeCode({ format: 1, ...FARM, title, words }));

test('a set from a link without ids is updated by its sender’s later links', async () => {
  const teacher = await device();
  const { id } = teacher.createSet(FARM, [
    { word: 'cow' },
    { id: 'x1', word: 'pgi' },
    { word: 'hen' },
  ]);
  const released = releasedLink([['cow'], ['pgi'], ['hen']]);
  expect((await teacher.openLink(released)).set.id).toBe(id);
  const pupil = await device();
  const { set } = await pupil.openLink(released);
  await teacher.edit(id, 0, { hint: 'moos' });
  await pupil.openLink(await teacher.linkFor(id));
  await teacher.edit(id, 1, { word: 'pig' });
  teacher.editSet(await teacher.readSet(id), { title: 'Yard' });
  await pupil.openLink(await teacher.linkFor(id));
  await pupil.openLink(released);
  const items = [{ hint: 'moos' }, { id: set.items[1].id, word: 'pig' }, { word: 'hen' }];
  expect(await pupil.listSets()).toMatchObject([{ id: set.id, title: 'Yard', items }]);
  expect(await teacher.openLink(await pupil.linkFor(set.id))).toMatchObject({
    ...NOTHING,
    set: { id },
  });
});

test.each([
  ['other words', [[['ant'], ['bee'], ['cow']]]],
  [
    'two that resemble it',
    [
      [['cow'], ['pig']],
      [['cow'], ['hen']],
    ],
  ],
])('a link is not taken for a set of its name with %s', async (_, lists) => {
  const teacher = await device();
  const { id } = teacher.createSet(FARM, [{ word: 'cow' }, { word: 'pig' }, { word: 'hen' }]);
  const [link, pupil] = [await teacher.linkFor(id), await device()];
  for (const words of lists) await pupil.openLink(releasedLink(words));
  expect((await pupil.openLink(link)).set.id).toBe(id);
  expect(await pupil.listSets()).toHaveLength(lists.length + 1);
});

test.each([false, true])('a file brings back its deleted set (for good: %s)', async (isForGood) => {
  const { away, id, sent } = await family();
  const key = away.deleteSet(await away.readSet(id));
  if (isForGood) await away.deleteForGood([key]);
  expect((await away.stored()).media).toHaveLength(isForGood ? 0 : 3);
  await away.openFile(sent);
  await away.tidyBin();
  expect(await away.cards(id)).toEqual(['gran', 'rex', undefined]);
  expect(await away.binned()).toEqual([]);
});

test('a tab that has not heard of its player’s join takes no copy over the one they have', async () => {
  const home = await device('Ana');
  const [ana, tom] = [home.player.value, home.addPlayer('Tom', 'frog')];
  const { id } = home.createSet(FARM, [{ word: 'cow' }]);
  const link = unwrap(parseSetCode(await home.linkFor(id)));
  await home.switchPlayer(tom.id);
  const { takeCopy } = await import('./arrival.ts');
  await (await openFullTab()).joinPlayers(tom, ana);
  const before = await home.stored();
  expect([(await takeCopy(link)).ok, await home.stored()]).toEqual([false, before]);
});

test('a removed word that a link brings back retyped waits in Recently deleted', async () => {
  const home = await device();
  const { id } = home.createSet(FARM, [{ word: 'cow' }, { word: 'hen' }]);
  const away = await device();
  await away.openLink(await home.linkFor(id));
  away.removeItem(await away.readSet(id), (await away.items(id))[0]);
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 60_000);
  await home.edit(id, 0, { word: 'calf' });
  expect((await away.openLink(await home.linkFor(id))).added).toBe(1);
  expect(await away.words(id)).toEqual(['calf', 'hen']);
  expect(await away.binned()).toMatchObject([{ name: 'cow' }]);
});

test('a link brings back an item that was edited elsewhere after its set was deleted', async () => {
  const home = await device();
  const { id } = home.createSet(FARM, [{ word: 'cow' }, { word: 'hen' }]);
  const [link, backup] = [await home.linkFor(id), await home.backUp()];
  const key = home.deleteSet(await home.readSet(id));
  const away = await device();
  await away.restore(backup);
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 60_000);
  await away.edit(id, 0, { hint: 'It moos' });
  await home.restore(await away.backUp(), { keeps: [] });
  await home.deleteForGood([key]);
  expect((await home.openLink(link)).added).toBe(2);
  expect(await home.words(id)).toEqual(['cow', 'hen']);
});

test('an item that a file removes from the set that it brings back is not counted as added', async () => {
  const { home, away, id } = await family();
  away.deleteSet(await away.readSet(id));
  await home.remove(id, 1);
  expect(await away.openFile(await home.fileFor(id), yes)).toMatchObject({ added: 2, removed: 1 });
});

test('an item that was restored comes back where its removal had been sent', async () => {
  const { home, away, id } = await family();
  const key = await home.remove(id, 1);
  await away.openFile(await home.fileFor(id), yes);
  await home.restoreFromBin(key);
  await away.openFile(await home.fileFor(id));
  expect(await away.cards(id)).toEqual(['gran', 'rex', undefined]);
});

test('two players each get their own copy of a file, unless they share the set', async () => {
  const { home, id, sent } = await family();
  const [ann, tom] = [home.me(), home.addPlayer('Tom', 'frog').id];
  await home.switchPlayer(tom);
  await home.openFile(sent);
  await home.edit(id, 2, { word: 'calf' });
  expect(await home.wholeOf((await home.items(id))[0])).toBe('gran');
  await home.switchPlayer(ann);
  home.shareSet(await home.readSet(id), true);
  expect((await home.words(id))[2]).toBe('cow');
  await home.switchPlayer(tom);
  expect(await home.listSets()).toMatchObject([{ head: { player: tom } }]);
  await home.switchPlayer(home.addPlayer('Vic', 'owl').id);
  expect(await home.openFile(sent)).toMatchObject({
    ...NOTHING,
    set: { head: { player: ann, shared: true } },
  });
});

test('with no room, a file of photos changes nothing, and a link’s words can still be played', async () => {
  const { home, id, back } = await changedAway();
  const link = releasedLink([['ant']], 'Bugs');
  const before = await home.stored();
  fillStorage(3);
  expect((await home.unpackSet(back, yes)).problem.code).toBe('sets.problem.noRoom');
  expect(await home.cards(id)).toEqual(['gran', 'rex', undefined]);
  expect((await home.stored()).media).toEqual(before.media);
  expect((await home.openLink(link)).set.items).toMatchObject([{ word: 'ant' }]);
});

test('a photo that is no picture is left out and named, and the rest come in', async () => {
  const { home, id } = await family();
  const file = await home.fileOf(await home.readSet(id));
  const media = new Map(file.media).set([...file.media.keys()][0], Uint8Array.of(1, 2, 3));
  const away = await device();
  const { problems } = unwrap(await away.takeCopy({ ...file, media }));
  expect(problems).toEqual([{ code: 'sets.problem.unreadable', values: { name: 'Gran' } }]);
  expect(await away.cards(id)).toEqual([undefined, 'rex', undefined]);
});

test('a long list arrives as a few records, and takes later changes', async () => {
  const home = await device();
  const words = Array.from({ length: 10_001 }, (_, at) => ({ word: `w${at}` }));
  const { id } = home.createSet(FARM, words);
  const [first, away] = [await home.fileFor(id), await device()];
  await away.openFile(first);
  await home.edit(id, 1, { word: 'edited' });
  await home.remove(id, 2);
  expect(await away.openFile(await home.fileFor(id), yes)).toMatchObject({
    added: 0,
    changed: 1,
    removed: 1,
  });
  expect(await away.openFile(first)).toMatchObject(NOTHING);
  for (const one of [home, away]) {
    const all = await one.words(id);
    expect([all.length, ...all.slice(0, 3)]).toEqual([10_000, 'w0', 'edited', 'w3']);
    expect(
      (await one.stored()).rows.filter(({ key }) => /^set(s|-items|-batches)$/.test(key[0])),
    ).toHaveLength(5);
    await one.restoreFromBin((await one.binned('set-items'))[0].key);
    expect((await one.words(id))[2]).toBe('w2');
  }
});
