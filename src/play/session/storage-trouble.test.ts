import { deleteDB, openDB } from 'idb';
import { expect, test, vi } from 'vitest';
import {
  begin,
  contentsOf,
  eventually,
  fillStorage,
  movesOn,
  openTab,
  playAll,
} from './tab.test-support.ts';

async function playing(moves, goal = 999) {
  const tab = await openTab();
  const session = await tab.sit();
  begin(session, { goal });
  playAll(session, moves);
  await tab.flush();
  return { tab, session };
}

test.each([1, 2, 3, 4])(
  'a disk that fills at write %i of a last move loses nothing',
  async (nth) => {
    const { tab, session } = await playing('11', 3);
    const before = await tab.stored();
    const free = fillStorage(nth);
    session.play('1');
    await tab.flush();
    expect(tab.saving.value).toBe('stopped');
    expect(await contentsOf(await tab.database())).toEqual(before);
    free();
    vi.runOnlyPendingTimers();
    await eventually(() => expect(tab.saving.value).toBe('working'));
    const reloaded = await tab.sit();
    expect(movesOn(reloaded)).toBe('111');
    expect(reloaded.tallies.value).toMatchObject([{ played: 1 }]);
  },
);

test('a long run of unsaved moves and undos is stored whole when saving resumes', async () => {
  const { tab, session } = await playing('1'.repeat(70));
  const free = fillStorage(2);
  for (let count = 0; count < 10; count++) session.undo();
  await tab.flush();
  playAll(session, '2'.repeat(100));
  await tab.flush();
  free();
  expect(movesOn(await tab.sit())).toBe('1'.repeat(60) + '2'.repeat(100));
});

test('a connection that the browser has dropped is opened again', async () => {
  const { tab, session } = await playing('1');
  (await tab.database()).close();
  session.play('2');
  await tab.flush();
  (await tab.database()).close();
  await tab.flush();
  await tab.flush();
  (await tab.database()).close();
  expect(movesOn(await tab.sit())).toBe('12');
});

test('a game in play is stored whole again after the browser clears its storage', async () => {
  const { tab, session } = await playing('1'.repeat(70));
  await deleteDB('parlour');
  session.play('2');
  expect(movesOn(await tab.sit())).toBe(`${'1'.repeat(70)}2`);
});

test('a pause after the browser clears its storage leaves the game on the table', async () => {
  const { tab, session } = await playing('11');
  await deleteDB('parlour');
  session.clock.hold();
  await tab.stored();
  await tab.stored();
  session.play('2');
  expect(movesOn(await tab.sit())).toBe('112');
});

const withValue = (row, changes) => ({
  ...row,
  edits: row.edits.map(({ at, value }) => ({ at, value: { ...value, ...changes } })),
});

const HARMS = {
  'a chunk of its log missing': (row) => withValue(row, { length: 66 }),
  'an illegal move': (row) => withValue(row, { tail: ['1', '7'] }),
  'a record of the wrong shape': (row) => withValue(row, { length: 'x' }),
  'a record filed under another player': (row) => withValue(row, { player: 'other' }),
  'a newer format': (row) => ({ ...row, format: 99 }),
};

test.each(Object.keys(HARMS))(
  'a game with %s is kept, reported once, and costs no other',
  async (harm) => {
    const { tab, session } = await playing('11');
    const other = await tab.sit('other');
    begin(other, { goal: 9 });
    other.play('2');
    const { id } = session.game.value;
    const db = await tab.database();
    const record = HARMS[harm]((await tab.stored()).rows.find(({ key }) => key[2] === id));
    await db.put('rows', record);

    const reloaded = await tab.sit();
    expect(reloaded.game.value).toBeUndefined();
    await tab.flush();
    expect(tab.unreadable.value).toBe(harm === 'a newer format' ? 'newer' : 'damaged');
    const later = await openTab();
    begin(await later.sit(), { goal: 5 });
    expect((await later.stored()).damaged.map(JSON.stringify)).toEqual([
      expect.stringContaining(id),
    ]);
    expect(later.unreadable.value).toBeUndefined();
    expect(await db.get('rows', record.key)).toEqual(record);
    expect(movesOn(await later.sit('other'))).toBe('2');
  },
);

test('a database that a newer version has taken is left untouched, and play goes on', async () => {
  const { tab, session } = await playing('1');
  const newer = await openDB('parlour', 99);
  const before = await contentsOf(newer);
  playAll(session, '22');
  await tab.flush();
  expect(tab.saving.value).toBe('newer');
  expect(movesOn(session)).toBe('122');
  expect(await contentsOf(newer)).toEqual(before);
});

test('lasting storage is asked for once, after the first finished game', async () => {
  const persist = vi.fn().mockResolvedValue(true);
  vi.stubGlobal('navigator', { storage: { persist } });
  const { tab, session } = await playing('1', 2);
  expect(persist).not.toHaveBeenCalled();
  for (const moves of ['1', '2']) {
    playAll(session, moves);
    await tab.flush();
    begin(session, { goal: 2 });
  }
  expect(persist).toHaveBeenCalledOnce();
});
