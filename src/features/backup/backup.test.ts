import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { LIMITS } from '../../engine/limits.ts';
import { unwrap } from '../../engine/result.ts';
import { makeBackupFile, parseBackupFile } from '../../data/backup/file.ts';
import { contentsOf, fillStorage, movesOn } from '../../play/session/tab.test-support.ts';
import { device, openFullTab } from './device.test-support.ts';

const PICTURE = Uint8Array.from({ length: 9000 }, (_, index) => index * 7);

/** Each letter is a picture with bytes of its own. */
function addPictures(tab, player, album, letters) {
  return tab.allOrNothing((keep) => {
    for (const id of letters) {
      tab.pictures.put({ player, album, id, bytes: keep(PICTURE.with(0, id.charCodeAt(0))) });
    }
  });
}

const idsOf = (records) => records.map(({ id }) => id).sort();

async function household() {
  const home = await device('Gran');
  const tom = home.addPlayer('Tom', 'frog').id;
  await home.play('22', 4);
  await home.play('1'.repeat(100), 200);
  await home.play('111', 3, {}, tom);
  home.settingRecords.put({ player: tom, scope: 'race', name: 'size', value: 5 });
  home.albums.put(
    { player: home.me(), id: 'pets', title: 'Ünï\ncode {"$bytes":"🐈"}' },
    { player: tom, id: 'toms', title: '' },
  );
  await addPictures(home, home.me(), 'pets', 'abcdef');
  await addPictures(home, tom, 'toms', 'g');
  await home.db.put('damaged', { store: 'games', record: null }, ['games', 'x']);
  await home.db.put('downloads', PICTURE, 'packs/fr');
  return { ...home, tom };
}

/** A device with Memoria's stars and the gentle levels at hand. */
async function playedOn(name) {
  const tab = await device(name);
  const memoria = await import('../../games/memoria/records.ts');
  const { reachedLevels } = await import('../../play/gentle/records.ts');
  const { noteEase } = await import('../../play/gentle/level.ts');
  return {
    ...tab,
    ...memoria,
    noteEase: (id, ease) => noteEase({ rules: { id }, dealing: { gentle: () => ({}) } }, ease),
    earn: (theme, stars) => memoria.themeStars.put({ player: tab.me(), theme, stars }),
    stars: () => ['sea', 'space'].map(memoria.starsIn),
    levels: () => reachedLevels.current.value.map(({ game, level }) => `${game} ${level}`),
  };
}

test('every declaration in the source has a store of its own, and is found by a backup', async () => {
  await device();
  const { declarations } = await import('../../data/declarations.ts');
  const files = readdirSync('src', { recursive: true }).filter((name) =>
    /(?<!\.test)\.tsx?$/.test(name),
  );
  const stores = files.flatMap((name) =>
    [
      ...readFileSync(`src/${name}`, 'utf8').matchAll(
        /define(?:Record\(\{\s*store: |Media\()'(.+?)'/g,
      ),
    ].map(([, store]) => store),
  );
  expect(stores.sort()).toEqual([...declarations.keys()].sort());
});

test('a new device gets everything but the downloads, and a second restore adds nothing', async () => {
  const home = await household();
  const file = await home.backUp();
  const fresh = await device();
  expect(await fresh.restore(file)).toBe(true);
  const comparable = ({ games, moves, results, tallies, settings, pictures, media, damaged }) => ({
    ...{ games, moves, results, tallies, settings, pictures, media, damaged },
  });
  const restored = await fresh.stored();
  expect(comparable(restored)).toEqual(comparable(await home.stored()));
  expect([await fresh.db.count('downloads'), movesOn(await fresh.sit())]).toEqual([
    0,
    '1'.repeat(100),
  ]);
  expect(fresh.players.value).toEqual(home.players.value);
  await fresh.restore(file);
  expect(await fresh.stored()).toEqual(restored);
});

test('a restore that fails at any one write changes nothing', async () => {
  const file = await (await household()).backUp();
  const other = await device('Ada');
  await other.play('1', 9);
  const before = await other.stored();
  let nth = 1;
  for (; ; nth++) {
    const free = fillStorage(nth);
    const restored = await other.restore(file);
    free();
    if (restored) break;
    expect(await contentsOf(other.db)).toEqual(before);
  }
  expect(nth).toBeGreaterThan(20);
});

test('the best stars and gentle level of each theme and game are kept', async () => {
  const [home, away] = [await playedOn('Ana'), await playedOn('Ana')];
  home.earn('space', 3);
  for (let game = 0; game < 4; game++) home.noteEase('one', 'easy');
  away.earn('space', 1);
  away.earn('sea', 2);
  away.noteEase('one', 'easy');
  away.noteEase('two', 'easy');
  await away.restore(await home.backUp());
  expect([away.stars(), away.levels()]).toEqual([
    [2, 3],
    ['one 2', 'two 0.5'],
  ]);
});

test('a reset and a step down outlast an older backup, and the reset can be undone', async () => {
  const home = await playedOn('Ana');
  home.earn('space', 3);
  home.earn('sea', 3);
  for (let game = 0; game < 4; game++) home.noteEase('one', 'easy');
  const older = await home.backUp();
  const undo = home.resetStars();
  home.earn('sea', 1);
  home.noteEase('one', 'hard');
  await home.restore(older);
  expect([home.stars(), home.levels()]).toEqual([[1, 0], ['one 1']]);
  undo();
  expect(home.stars()).toEqual([3, 3]);
});

test('an edit made with the clock set back outlasts an older backup', async () => {
  const home = await device('Ana');
  home.albums.put({ player: home.me(), id: 'pets', title: 'Old' });
  const older = await home.backUp();
  vi.spyOn(Date, 'now').mockReturnValue(1000);
  const later = await openFullTab();
  later.albums.put({ player: home.me(), id: 'pets', title: 'New' });
  await later.restore(older);
  expect(await later.albums.get(home.me(), 'pets')).toMatchObject({ title: 'New' });
});

test.each([false, true])(
  'a deleted picture stays deleted, but a backup brings back a deleted player (for good: %s)',
  async (forGood) => {
    const home = await household();
    const file = await home.backUp();
    home.pictures.delete(home.me(), 'pets', 'a');
    await home.deletePlayer(home.tom);
    if (forGood) await home.deleteForGood([['players', home.tom]]);
    const afterDeleting = await home.backUp();
    expect((await home.preview(file)).contested).toMatchObject([
      { key: ['players', home.tom], name: 'Tom' },
    ]);
    await home.restore(file, { keeps: [] });
    expect(home.names()).toEqual(['Gran']);
    await home.restore(file);
    await home.restore(afterDeleting, { keeps: [] });
    expect([home.names(), idsOf(await home.pictures.all()).join('')]).toEqual([
      ['Gran', 'Tom'],
      'bcdefg',
    ]);
    const { results, tallies, media } = await home.stored();
    expect([results.length, tallies.length, media.length]).toEqual([2, 2, 7]);
  },
);

test('an old backup brings back a deleted thing as it last was', async () => {
  const home = await device('Gran');
  const album = { player: home.me(), id: 'farm', title: 'Farm' };
  home.albums.put(album);
  const file = await home.backUp();
  home.albums.put({ ...album, title: 'Our farm' });
  home.albums.delete(album.player, album.id);
  await home.restore(file);
  expect(await home.albums.all()).toEqual([{ ...album, title: 'Our farm' }]);
});

test('a player who was deleted on another device stays here, unless that is declined', async () => {
  const home = await household();
  const [toms, other] = [await device(), await device()];
  for (const one of [toms, other]) await one.restore(await home.backUp(home.tom));
  await home.deletePlayer(home.tom);
  await home.deleteForGood([['players', home.tom]]);
  const file = await home.backUp();
  await toms.restore(file);
  expect([
    toms.names(),
    await toms.readBytes((await toms.pictures.get(home.tom, 'toms', 'g')).bytes),
  ]).toEqual([['Gran', 'Tom'], PICTURE.with(0, 103)]);
  await other.restore(file, { keeps: [] });
  expect((await other.stored()).media).toHaveLength(6);
});

test('equal names are proposed as one player, and an unnamed player becomes nobody', async () => {
  const away = await device('Dana');
  away.addPlayer('ANA', 'owl');
  const file = await away.backUp();
  const home = await device();
  await home.play('1', 9);
  const ana = home.addPlayer('Ana', 'cat');
  const { matches: proposed } = await home.preview(file);
  expect(proposed.map(({ joins, basis }) => [joins?.id, basis])).toEqual([
    [undefined, 'choice'],
    [ana.id, 'choice'],
  ]);
  await home.restore(file);
  expect(home.names()).toEqual(['', 'Ana', 'Dana']);
  home.editPlayer(ana.id, { name: 'Anita' });
  expect((await home.preview(file)).matches.map(({ basis }) => basis)).toEqual(['same', 'same']);
});

test('the first players of two devices stay two people, there and back', async () => {
  const home = await household();
  const away = await device('Ada');
  await away.play('1111', 4);
  await away.restore(await home.backUp());
  await home.restore(await away.backUp());
  for (const one of [home, away]) {
    expect(one.names()).toEqual(['Ada', 'Gran', 'Tom']);
    const { tallies } = await one.stored();
    const nameOf = (id) => one.players.value.find((player) => player.id === id).name;
    expect(
      tallies.map(({ player, played, best }) => `${nameOf(player)} ${played} ${best}`).sort(),
    ).toEqual(['Ada 1 4', 'Gran 1 2', 'Tom 1 3']);
  }
});

test('two players who were kept apart are joined later, and stay joined', async () => {
  const away = await playedOn('Ana');
  away.earn('sea', 2);
  away.albums.put({ id: 'own', title: '', player: away.me() });
  await addPictures(away, away.me(), 'own', 'a');
  await away.play('111', 3);
  await away.play('2', 9);
  const file = await away.backUp();
  const home = await playedOn('Ana');
  home.earn('space', 1);
  await home.play('21', 3);
  const [match] = (await home.preview(file)).matches;
  await home.restore(file, { matches: [{ ...match, joins: undefined }] });
  expect(home.names()).toEqual(['Ana', 'Ana']);
  const [staying, leaving] = home.players.value.toSorted((one) => (one.id === home.me() ? -1 : 1));
  expect(await home.joinPlayers(leaving, staying)).toBe(true);
  const joined = await home.stored();
  expect([home.names(), home.stars(), movesOn(await home.sit())]).toEqual([['Ana'], [2, 1], '2']);
  expect(joined.tallies).toMatchObject([{ player: staying.id, played: 2, best: 2 }]);
  expect([(await home.albums.all())[0].player, idsOf(await home.pictures.all())]).toEqual([
    staying.id,
    ['a'],
  ]);
  await home.restore(file);
  expect(await home.stored()).toEqual(joined);
});

test('one player’s backup holds all that is theirs, and nothing of anyone else', async () => {
  const home = await household();
  const file = await home.backUp(home.tom);
  const away = await device('Ada');
  await away.restore(file);
  const { games, results, damaged } = await away.stored();
  expect([away.names(), idsOf(await away.albums.all()), idsOf(await away.pictures.all())]).toEqual([
    ['Ada', 'Tom'],
    ['toms'],
    ['g'],
  ]);
  expect([games.length, results.length, damaged.length]).toEqual([1, 1, 0]);
  expect(await away.settingRecords.all()).toMatchObject([{ player: home.tom, value: 5 }]);
});

test('a bad file is refused with its cause, and an unpacked one is read', async () => {
  const home = await household();
  const packed = Buffer.from(await (await home.backUp()).arrayBuffer());
  const text = gunzipSync(packed).toString();
  const verdict = async (...parts) =>
    (await home.openBackup(new Blob(parts))).problem?.code.split('.').at(-1);
  expect(await verdict(`\uFEFF${text.replaceAll('\n', '\r\n')}`)).toBeUndefined();
  for (const other of ['', '{"format":1,"game":"2048"}', PICTURE, gzipSync('hello')]) {
    expect(await verdict(other)).toBe('notBackup');
  }
  const flipped = packed.map((byte, index) => (index === packed.length - 6 ? ~byte : byte));
  const lineShort = text.slice(0, text.trimEnd().lastIndexOf('\n'));
  const lineMissing = text.replace(/\["records".*\n/, '');
  const misfiled = text.replace('["records"', '["record"');
  const cut = [packed.subarray(0, -9), text.slice(0, -9), lineShort, lineMissing];
  for (const harmed of [...cut, flipped, misfiled]) expect(await verdict(harmed)).toBe('damaged');
  expect(await verdict(text.replace('"format":3', '"format":4'))).toBe('tooNew');
  expect(await verdict(text.replaceAll('"albums"', '"scrolls"'))).toBe('tooNew');
});

test('a file that says it unpacks past the limit is refused unopened', async () => {
  const file = Buffer.alloc(2_000_000);
  file.writeUInt16BE(0x1f8b);
  file.writeUInt32LE(LIMITS.backupBytes + 1, file.length - 4);
  expect((await parseBackupFile(new Blob([file]))).problem).toEqual({
    code: 'backup.problem.tooLargeOrCut',
    values: { gigabytes: 1 },
  });
});

test('nothing past the limit is written, or read from a file that lies about its size', async () => {
  const backup = [['games', 'long', { id: 'a'.repeat(200_000) }]];
  const file = Buffer.from(await unwrap(await makeBackupFile(backup)).arrayBuffer());
  file.writeUInt32LE(9, file.length - 4);
  vi.spyOn(LIMITS, 'backupBytes', 'get').mockReturnValue(1000);
  expect((await makeBackupFile(backup)).problem.code).toBe('backup.problem.tooLarge');
  expect((await parseBackupFile(new Blob([file]))).problem.code).toBe('backup.problem.tooLarge');
});

test('a backup that cannot be read to its end says so, and makes no file', async () => {
  async function* failing() {
    yield ['games', 'x', { id: 'x'.repeat(100_000) }];
    await Promise.reject(new DOMException('Lost', 'UnknownError'));
  }
  expect((await makeBackupFile(failing())).problem.code).toBe('backup.problem.storage');
});

test('restoring a player who was made earlier does not change who is playing', async () => {
  const file = await (await device('Dana')).backUp();
  const here = await device();
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 60_000);
  here.editPlayer(here.me(), { name: 'Ana' });
  await here.restore(file);
  expect([here.names(), here.player.value.name]).toEqual([['Ana', 'Dana'], 'Ana']);
});
