import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { openDB } from 'idb';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { wordId } from '../../content/sets/set.ts';
import { setActions } from '../../content/sets/sets.test-support.ts';
import { device, openFullTab } from '../../features/backup/device.test-support.ts';
import { fillStorage, newDevice } from '../../play/session/tab.test-support.ts';

const fixture = (path) => readFileSync(`e2e/fixtures/${path}`);
const backupOf = (name) => new Blob([fixture(`format-2/full/${name}.jsonl.gz`)]);
const databaseOf = (name) => JSON.parse(gunzipSync(fixture(`format-2/full/${name}.json.gz`)));

/** A value as Playwright's `storageState` writes it. */
function decoded(value) {
  if (!value || typeof value !== 'object') return value;
  if (value.ta) return new Uint8Array(Buffer.from(value.ta.b, 'base64'));
  if (value.a) return value.a.map(decoded);
  if (value.o) return Object.fromEntries(value.o.map(({ k, v }) => [k, decoded(v)]));
  if (!Array.isArray(value)) return value.v === 'null' ? null : undefined;
  const [kind, ...parts] = value;
  if (kind === 'a') return parts.map(decoded);
  return Object.fromEntries(
    parts.flatMap((key, at) => (at % 2 ? [] : [[key, decoded(parts[at + 1])]])),
  );
}

/** A device that holds this recorded database, which no tab has opened yet. */
async function holding({ localStorage = [], indexedDB: databases }) {
  newDevice(localStorage.find(({ name }) => name === 'parlour.player')?.value ?? '');
  const { version, stores } = databases.find(({ name }) => name === 'parlour');
  const db = await openDB('parlour', version, {
    upgrade(upgrading) {
      for (const { name, keyPath, keyPathArray, records } of stores) {
        const store = upgrading.createObjectStore(name, { keyPath: keyPathArray ?? keyPath });
        for (const one of records) {
          void store.put(
            one.value ?? decoded(one.valueEncoded),
            one.key ?? decoded(one.keyEncoded),
          );
        }
      }
    },
  });
  db.close();
}

async function upgraded(recorded) {
  await holding(recorded);
  return openFullTab();
}

async function restored(...files) {
  const tab = await device();
  for (const file of files) await tab.restore(file);
  return tab;
}

/** What a device holds, without its own places in the feed. */
async function sharedRows(tab) {
  const { rows } = await tab.stored();
  return rows
    .filter(({ cursor }) => cursor)
    .map(({ key, edits, deletedAt }) => ({ key, edits, deletedAt }));
}

describe.each([
  ['database', () => upgraded(databaseOf('family'))],
  ['backup', () => restored(backupOf('family'))],
])('the family’s %s of format 2', (_, open) => {
  test('gives each player their results, games, stars and notes', async () => {
    const tab = await open();
    const stored = await tab.stored();
    const nameOf = ({ player }) => tab.players.value.find(({ id }) => id === player).name;
    const counts = (store) =>
      stored[store]
        .map(nameOf)
        .reduce((all, name) => ({ ...all, [name]: (all[name] ?? 0) + 1 }), {});
    expect([tab.names(), tab.player.value.name, stored.damaged]).toEqual([
      ['Maya', 'Nan', 'Tom'],
      'Maya',
      [],
    ]);
    expect(counts('results')).toEqual({ Maya: 17, Tom: 3, Nan: 2 });
    expect([stored.games.length, stored.tallies.length]).toEqual([28, 12]);
    expect(stored.tallies.reduce((sum, { played }) => sum + played, 0)).toBe(22);
    expect(
      ['memoria-stars', 'carer-notes', 'klotski-levels', 'time-spent', 'hidden-games'].map(counts),
    ).toEqual([{ Maya: 1 }, { Nan: 1 }, { Maya: 2 }, { Nan: 2 }, { Nan: 1 }]);
    expect(JSON.stringify(stored.rows)).not.toContain('"first"');
  });

  test('has each game in play where it was, and the daily done', async () => {
    const tab = await open();
    const { readSlot } = await import('../slot-games.ts');
    const movesIn = async (game, slot = 'main') =>
      (await readSlot({ player: tab.me(), game, slot }, 0)).log.moves;
    expect([await movesIn('pairs'), await movesIn('klotski')]).toEqual([
      ['pick 0', 'pick 2'],
      ['G b5', 'H c5'],
    ]);
    expect([(await movesIn('2048')).length, (await movesIn('memoria')).length]).toEqual([80, 38]);
    expect((await tab.stored()).slots).toContainEqual(
      expect.objectContaining({ game: 'pairs', slot: 'daily/2026-12-31', ended: true }),
    );
  });

  test('gains nothing from the same backup again', async () => {
    const tab = await open();
    const before = await sharedRows(tab);
    await tab.restore(backupOf('family'));
    expect(await sharedRows(tab)).toEqual(before);
  });
});

test('two devices that each hold a first player from one backup end with one player', async () => {
  const [a, b] = [await upgraded(databaseOf('first-a')), await upgraded(databaseOf('first-b'))];
  for (const [tab, file] of [
    [a, await b.backUp()],
    [b, backupOf('first-a')],
    [b, backupOf('first-origin')],
  ]) {
    expect((await tab.preview(file)).matches).toMatchObject([{ basis: 'same' }]);
    await tab.restore(file);
    const { results, slots } = await tab.stored();
    expect([tab.names(), results.map(({ details }) => details.word).sort()]).toEqual([
      ['Iris'],
      ['cat', 'dog', 'pig'],
    ]);
    expect(slots.filter(({ inProgress }) => inProgress).map(({ game }) => game)).toEqual([
      '2048',
      'klotski',
    ]);
  }
  await a.restore(backupOf('stranger'));
  expect(a.names()).toEqual(['Iris', 'Omar']);
});

test('an upgrade that is cut off at any write is finished by the next visit', async () => {
  const whole = await (await upgraded(databaseOf('host'))).stored();
  for (const nth of [1, 9, 14, 17, 20, 24]) {
    await holding(databaseOf('host'));
    const free = fillStorage(nth);
    await openFullTab();
    free();
    const { media, sets, pins } = await (await openFullTab()).stored();
    expect({ media, sets, pins }).toEqual({
      media: whole.media,
      sets: whole.sets,
      pins: whole.pins,
    });
  }
});

const FORMAT_1 = {
  players: [{ id: 'first', name: 'Ana', picture: 'owl', createdAt: 7 }],
  settings: [
    { player: 'first', scope: 'memoria', values: { stars: { sea: 2, space: 3 } } },
    {
      player: 'first',
      scope: 'parlour',
      values: {
        theme: 'dark',
        gentle: true,
        standings: { one: 1.5 },
        pinnedLevels: { two: 3 },
        hiddenGames: ['three'],
      },
    },
  ],
};

function format1Database(records) {
  const stores = Object.entries(records).map(([name, all]) => ({
    name,
    records: all.map((one, key) => ({ key, value: { ...one, format: 1 } })),
  }));
  return { indexedDB: [{ name: 'parlour', version: 1, stores }] };
}

async function expectFormat1(tab, theme) {
  const { starsIn } = await import('../../games/memoria/records.ts');
  const { isHidden, levelIn, fixedLevels, reachedLevels } =
    await import('../../play/gentle/records.ts');
  const schema = v.object({ theme: v.optional(v.string()), gentle: v.optional(v.boolean()) });
  expect([tab.names(), ['sea', 'space'].map(starsIn)]).toEqual([['Ana'], [2, 3]]);
  expect([levelIn(reachedLevels, 'one'), levelIn(fixedLevels, 'two'), isHidden('three')]).toEqual([
    1.5,
    3,
    true,
  ]);
  expect(tab.playerSettings('parlour', schema).value).toEqual({ theme, gentle: true });
}

test('a database of format 1 opens whole, even while storage is too full to convert it', async () => {
  await holding(format1Database(FORMAT_1));
  const free = fillStorage();
  const full = await openFullTab();
  await expectFormat1(full, 'dark');
  expect(await full.db.count('settings')).toBe(2);
  free();
  const tab = await openFullTab();
  await expectFormat1(tab, 'dark');
  expect([await tab.olderStores(tab.db), (await tab.stored()).damaged]).toEqual([[], []]);
});

test('a backup of format 1 gives every setting but those made on this device', async () => {
  const tab = await device();
  tab.settingRecords.put({ player: tab.me(), scope: 'parlour', name: 'theme', value: 'light' });
  const entries = Object.entries(FORMAT_1).flatMap(([store, all]) =>
    all.map((one) => [store, 'key', { ...one, format: 1 }]),
  );
  const header = { kind: 'parlour-backup', format: 1, createdAt: 0, records: entries.length };
  await tab.restore(new Blob([header, ...entries].map((line) => `${JSON.stringify(line)}\n`)));
  await expectFormat1(tab, 'light');
});

test('the released backup of format 1 is restored whole, and a second time adds nothing', async () => {
  const file = new Blob([fixture('format-1/backup.jsonl.gz')]);
  const tab = await restored(file);
  const stored = await tab.stored();
  expect([tab.names(), stored.games.length, stored.damaged]).toEqual([['', 'Zoë'], 6, []]);
  await tab.restore(file);
  expect(await tab.stored()).toEqual(stored);
});

test('the marks among the settings of format 1 become answers, but for the word being asked', async () => {
  const words = ['cat', 'dog', 'owl', 'yak'].map((word) => ({ word, hint: '' }));
  const marks = [
    { word: 'cat', outcome: 'won', missed: ['x'], helped: false },
    { word: 'dog', outcome: 'lost', missed: ['z', 'b'], helped: false },
    { word: 'owl', outcome: 'skipped', missed: [], helped: false },
  ];
  const lists = [{ id: 'pets', title: 'Pets', language: 'en', words, changedAt: 3 }];
  const settings = [
    { player: 'first', scope: 'hangman', values: { list: 'pets', marks } },
    { player: 'first', scope: 'spelling', values: { gentleList: { id: 'pets', turn: 2 } } },
  ];
  const { answers } = await (await upgraded(format1Database({ lists, settings }))).stored();
  const marked = answers.map(({ game, word, outcome, tries }) =>
    [game, word, outcome, tries].join(' '),
  );
  expect(marked.sort()).toEqual([
    'hangman cat right x',
    'hangman dog missed b,z',
    'spelling cat right ',
  ]);
});

test('someone who played without ever being stored as a player keeps their things', async () => {
  const tab = await upgraded(format1Database({ settings: FORMAT_1.settings }));
  const { starsIn } = await import('../../games/memoria/records.ts');
  expect([tab.names(), starsIn('space')]).toEqual([[''], 3]);
});

test('the slots of format 1 say by their names that they are played once, or are spares', async () => {
  const names = ['main', 'daily/2027-01-31', 'gentle/spare/x'];
  const game = {
    player: 'first',
    game: 'g',
    setup: {},
    length: 0,
    helped: false,
    millis: 0,
    lastMoveAt: 0,
  };
  const games = names.map((id) => ({ ...game, id }));
  const slots = names.map((slot) => ({
    player: 'first',
    game: 'g',
    slot,
    id: slot,
    inProgress: true,
  }));
  const stored = await (await upgraded(format1Database({ games, slots }))).stored();
  expect(stored.games.map(({ slot, once }) => [slot, once])).toEqual([
    ['daily/2027-01-31', true],
    ['gentle', false],
    ['main', false],
  ]);
});

test.each([
  [
    [
      { shape: 'tall', at: 15 },
      { shape: 'big', at: 1 },
    ],
    { layout: '.AA./.AA./..../...B/...B' },
  ],
  [[{ shape: 'wide', at: 6 }], { layout: '..../..AA/..../..../....', goal: '' }],
])('Klotski’s draft of format 1 becomes a level, finished or not', async (draft, puzzle) => {
  const settings = [
    { player: 'first', scope: 'klotski', values: { draft, speed: 2 } },
    { player: 'first', scope: 'pairs', values: { draft: [] } },
  ];
  const stored = await (await upgraded(format1Database({ settings }))).stored();
  expect(stored['klotski-levels']).toEqual([
    expect.objectContaining({ id: expect.stringMatching(/^draft-first/), puzzle }),
  ]);
});

const withSets = async (opening) => ({ ...(await opening), ...(await setActions()) });
const setCalled = async (tab, name) => (await tab.listSets()).find(({ title }) => title === name);
const NOTHING = { added: 0, changed: 0, removed: 0, problems: [] };

/** A backup of format 2 whose records were all written at this time. */
function format2Backup(at, records) {
  const entries = records.map(([store, value]) => {
    const key = [store, value.set ?? [], value.id].flat();
    return ['records', key, { key, edits: [{ at, value }], format: 2 }];
  });
  const header = { kind: 'parlour-backup', format: 2, createdAt: at, records: entries.length };
  return new Blob([
    gzipSync([header, ...entries].map((line) => `${JSON.stringify(line)}\n`).join('')),
  ]);
}

describe('sets', () => {
  test.each([
    ['database', () => upgraded(databaseOf('family'))],
    ['backup', () => restored(backupOf('family'))],
  ])(
    'of the family’s %s are whole, and those with no owner are Maya’s and shared',
    async (_, open) => {
      const tab = await withSets(open());
      const idOf = (name) => tab.players.value.find((one) => one.name === name).id;
      await tab.switchPlayer(idOf('Tom'));
      const sets = (await tab.listSets()).map(({ title, head, items }) => [
        title,
        head.player,
        head.shared,
        items.length,
      ]);
      expect(sets).toEqual([
        ['Tom’s photos', idOf('Tom'), undefined, 1],
        ['Farm', idOf('Maya'), true, 3],
        ['Long list', idOf('Maya'), true, 249],
        ['Woodland animals', idOf('Maya'), true, 5],
        ['Our family', idOf('Maya'), true, 3],
      ]);
      await tab.switchPlayer(idOf('Maya'));
      expect(await tab.listSets()).toHaveLength(4);
      expect((await setCalled(tab, 'Long list')).items.slice(0, 2)).toMatchObject([
        { hint: 'edited hint' },
        { word: 'word3' },
      ]);
      const [gran] = (await setCalled(tab, 'Our family')).items;
      const [photo, voice] = [await tab.mediaOf(gran.picture), await tab.mediaOf(gran.voice)];
      expect(photo.clip.cuts[0].frame.zoom).toBe(2);
      expect((await tab.readBytes(photo.wholes[0].bytes)).length).toBeGreaterThan(500);
      expect([gran.talk, (await tab.readBytes(voice.clip.bytes)).length]).toEqual([
        'She kept hens.',
        87_360,
      ]);

      const { set: link } = JSON.parse(fixture('format-2/full/links.json'));
      expect(await tab.openLink(link.split('list/')[1])).toMatchObject(NOTHING);
      expect(await tab.openFile(fixture('format-2/full/our-family.parlour.zip'))).toMatchObject(
        NOTHING,
      );
      expect([(await tab.listSets()).length, await tab.readBin(tab.me())]).toEqual([4, []]);
    },
  );

  test('open from the released file, with cards and voice', async () => {
    const tab = await withSets(device());
    const { set } = await tab.openFile(fixture('format-2/full/our-family.parlour.zip'));
    expect(set.items.map(({ word }) => word)).toEqual(['Gran', 'Rex', 'cow']);
    expect([(await tab.visibleMedia()).size, (await tab.stored()).media.length]).toEqual([3, 3]);
  });

  test('keep the host’s whole photos when the guest, who has only cards, is joined in', async () => {
    const tab = await withSets(restored(backupOf('host'), backupOf('guest')));
    const [ana, ben] = ['Ana', 'Ben'].map((name) =>
      tab.players.value.find((one) => one.name === name),
    );
    await tab.joinPlayers(ben, ana);
    await tab.switchPlayer(ana.id);
    const found = [...(await tab.visibleMedia()).values()];
    expect(found.map(({ item, media }) => [item.word, media.wholes.length]).sort()).toEqual([
      ['Rex', 1],
      ['Tib', 1],
    ]);
  });

  const ann = ['players', { id: 'ann', name: 'Ann', picture: 'fox', createdAt: 1 }];
  const farm = (id, editedAt, word, wordAt) => [
    ann,
    ['sets', { id, title: 'Farm', language: 'en', editedAt }],
    ['set-items', { set: id, id: wordId('cwo'), word, place: 0, editedAt: wordAt }],
  ];

  test.each([
    ['file', farm('farm', 10, 'cow', 20), farm('farm', 10, 'cwo', 10)],
    ['link', farm('0123456789abcd', 10, 'cow', 20), farm('0123456789abcd', 30, 'cwo', 30)],
  ])(
    'keep a correction, though the older %s was opened later elsewhere',
    async (_, corrected, opened) => {
      const files = [format2Backup(20, corrected), format2Backup(30, opened)];
      for (const order of [files, files.toReversed()]) {
        const tab = await withSets(restored(...order));
        expect((await tab.listSets())[0].items).toMatchObject([{ word: 'cow' }]);
      }
    },
  );

  const photo = (id) => ({
    ...{ id, whole: Uint8Array.of(9), card: new TextEncoder().encode(id), changedAt: 5 },
    frame: { x: 0.5, y: 0.5, zoom: 1 },
  });
  const photos = [photo('a'), photo('lost')];

  test('of format 1 come from its lists, its decks and the photos that those lost', async () => {
    const lists = [
      {
        id: 'pets',
        title: 'Pets',
        language: 'en',
        words: [{ word: 'cat', hint: '' }],
        changedAt: 3,
      },
    ];
    const decks = [{ id: 'us', title: 'Us', photos: [{ id: 'a', caption: 'Gran' }], changedAt: 4 }];
    const tab = await withSets(upgraded(format1Database({ lists, decks, photos })));
    expect(await tab.listSets()).toMatchObject([
      { id: 'us', items: [{ word: 'Gran' }] },
      { id: 'pets', items: [{ id: wordId('cat'), word: 'cat' }] },
      { id: 'recovered', items: [{ picture: 'photo:1:lost' }] },
    ]);
    for (const id of ['a', 'lost']) {
      const { clip } = await tab.mediaOf(`photo:1:${id}`);
      expect(await tab.readBytes(clip.bytes)).toEqual(photo(id).card);
    }
  });

  test('of format 1 whose decks were all deleted are not brought back', async () => {
    const tab = await withSets(upgraded(format1Database({ photos })));
    await tab.tidyBin();
    expect([await tab.listSets(), (await tab.stored()).media]).toEqual([[], []]);
  });
});
