import { expect, test, vi } from 'vitest';
import { runner } from '../../play/runs/runner.ts';
import { begin, eventually, fillStorage } from '../../play/session/tab.test-support.ts';
import { movesOn, playAll } from '../../play/session/tab.test-support.ts';
import { device, openFullTab } from './device.test-support.ts';

test('a game moves on from a newer backup, and never goes back to an older one', async () => {
  const [home, away] = [await device(), await device()];
  await home.play('1', 9);
  const older = await home.backUp();
  await away.restore(older);
  await away.play('22');
  await home.restore(await away.backUp());
  await home.restore(older);
  const table = await home.sit();
  expect([movesOn(table), table.store.spare.value]).toEqual(['122', undefined]);
});

test('a game that went two ways on two devices is kept both ways, once', async () => {
  const [home, away] = [await device(), await device()];
  await home.play('1', 9);
  await away.restore(await home.backUp());
  await home.play('11');
  await away.play('22');
  const file = await away.backUp();
  await home.restore(file);
  await home.restore(file);
  const table = await home.sit();
  expect(movesOn(table)).toBe('111');
  await table.store.exchange(table.store.spare.value);
  expect(movesOn(table)).toBe('122');
  expect((await home.stored()).games).toHaveLength(2);
});

test('a game that ended two ways has both in its history, and counts once', async () => {
  const [home, away] = [await device(), await device()];
  await home.play('1', 3);
  await away.restore(await home.backUp());
  await home.play('11');
  await away.play('2');
  for (let trip = 0; trip < 2; trip++) {
    await home.restore(await away.backUp());
    await away.restore(await home.backUp());
  }
  for (const one of [home, away]) {
    const { games, results, tallies } = await one.stored();
    expect(tallies).toMatchObject([{ played: 1, wins: 1, best: 2 }]);
    expect([games.length, results.map(({ measure }) => measure).sort()]).toEqual([2, [2, 3]]);
  }
});

test('a game that was given up on another device, and played on here, counts by its ending', async () => {
  const [home, away] = [await device(), await device()];
  await home.play('1', 3);
  await away.restore(await home.backUp());
  begin(await away.sit(undefined, { countsUnfinished: () => true }), { goal: 9 });
  await home.play('1');
  await home.restore(await away.backUp());
  await home.play('1');
  const { results, tallies } = await home.stored();
  expect(results.map(({ outcome }) => outcome).sort()).toEqual(['left', 'won']);
  expect(tallies).toMatchObject([{ played: 1, wins: 1, best: 3 }]);
});

test('a game that was finished on another device gives its slot to the next one', async () => {
  const [home, away] = [await device(), await device()];
  await home.play('1', 3);
  await away.restore(await home.backUp());
  await away.play('2');
  await away.play('22', 9);
  await home.restore(await away.backUp());
  const table = await home.sit();
  expect([movesOn(table), table.store.spare.value]).toEqual(['22', undefined]);
});

test('a tab left open through a restore does not write over a finished game', async () => {
  const [away, home] = [await device(), await device()];
  await home.play('1', 3);
  const open = await home.sit();
  open.watched.value = false;
  await away.restore(await home.backUp());
  await away.play('2');
  await away.play('', 9);
  await home.restore(await away.backUp());
  open.play('1');
  expect((await home.stored()).games.map(({ tail }) => tail.join('')).sort()).toEqual(['', '12']);
});

const DAILY = { slot: 'daily/2027-01-31', attempts: 'one' };

/** Whether the day is done, the moves of the day's attempt, and those of all in the history. */
async function dailyOn(tab) {
  const { slots, results } = await tab.stored();
  const day = movesOn(await tab.sit(undefined, {}, DAILY));
  return [slots.map(({ ended }) => ended), day, results.map(({ measure }) => measure).sort()];
}

test('a daily finished on one device and only begun on another is done on both', async () => {
  const [home, away] = [await device('Ana'), await device('Ana')];
  await away.play('1', 4, DAILY);
  await home.play('22', 4, DAILY);
  const [finished, begun] = [await home.backUp(), await away.backUp()];
  await away.restore(finished);
  await home.restore(begun);
  for (const one of [home, away]) expect(await dailyOn(one)).toEqual([[true], '22', [2]]);
});

test.each([false, true])(
  'of a daily finished twice the first is the day’s, and the other stays (begun together: %s)',
  async (together) => {
    const [home, away] = [await device('Ana'), await device('Ana')];
    await home.play('1', 4, DAILY);
    if (together) await away.restore(await home.backUp());
    else await away.play('1', 4, DAILY);
    await home.play('111', undefined, DAILY);
    vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 60_000);
    await away.play('21', undefined, DAILY);
    const files = [await home.backUp(), await away.backUp()];
    for (const one of [home, away]) {
      for (const file of [...files, ...files]) await one.restore(file);
      expect(await dailyOn(one)).toEqual([[true], '1111', [3, 4]]);
      expect((await one.stored()).tallies).toMatchObject([{ played: together ? 1 : 2, best: 3 }]);
    }
  },
);

test('a game that another device has played to its end shows that ending', async () => {
  const [home, away] = [await device(), await device()];
  await home.play('1', 3);
  await away.restore(await home.backUp());
  await away.play('2');
  await home.restore(await away.backUp());
  expect(movesOn(await home.sit())).toBe('12');
});

test('a run goes on at the same move on another device, whatever has ended before', async () => {
  const [home, away] = [await device(), await device()];
  const run = { ...runner({ keep: vi.fn() }, {}), slot: 'set/pets/all' };
  await home.play('22', 4, run);
  await home.play('1', 5, run);
  await away.restore(await home.backUp());
  await away.play('2', undefined, run);
  await home.restore(await away.backUp());
  for (const one of [home, away]) expect(movesOn(await one.sit(undefined, {}, run))).toBe('12');
});

test('a best that arrives during a game is the one to beat', async () => {
  const [home, away] = [await device(), await device()];
  await away.play('22', 4, { slot: 'other' });
  const table = await home.sit();
  begin(table, { goal: 4 });
  await home.restore(await away.backUp());
  await eventually(() => expect(table.tallies.value).toMatchObject([{ best: 2 }]));
});

test('a long game goes back and forth, and no device keeps a second copy in play', async () => {
  const [home, away] = [await device(), await device()];
  await home.play('1'.repeat(130), 999);
  for (const [from, to] of [
    [home, away],
    [away, home],
    [home, away],
  ]) {
    await to.restore(await from.backUp());
    await to.play('2'.repeat(40));
  }
  await home.restore(await away.backUp());
  const table = await home.sit();
  expect([movesOn(table), table.store.spare.value]).toEqual([
    '1'.repeat(130) + '2'.repeat(120),
    undefined,
  ]);
  expect((await home.stored()).games).toHaveLength(1);
});

test('a game that is replaced on one device, and played on at another, is still whole there', async () => {
  const [home, away] = [await device(), await device()];
  await home.play('1'.repeat(130), 999);
  await away.restore(await home.backUp());
  await away.play('', 9);
  await home.play('2');
  await home.restore(await away.backUp());
  expect(movesOn(await home.sit())).toBe(`${'1'.repeat(130)}2`);
});

test('a backup made while saving has stopped holds the unsaved play', async () => {
  const away = await device();
  const home = await device();
  await home.play('1', 3);
  const session = await home.sit();
  const free = fillStorage();
  session.play('2');
  begin(session, { goal: 9 });
  playAll(session, '21');
  home.editPlayer(home.me(), { name: 'Ana' });
  const file = await home.backUp();
  expect(home.saving.value).toBe('stopped');
  free();
  await away.restore(file);
  expect([away.names(), movesOn(await away.sit())]).toEqual([['Ana'], '21']);
  expect((await away.stored()).results).toMatchObject([{ outcome: 'won', measure: 2 }]);
});

test('the game in play outlasts the reload that mends a lost connection', async () => {
  const lost = await device('Ana');
  await lost.play('11', 9);
  const session = await lost.sit();
  const broken = vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(() => {
    throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
  });
  session.undo();
  session.play('2');
  await lost.flush();
  expect(lost.saving.value).toBe('lost');
  const kept = new Map([[lost.UNSAVED_KEY, '']]);
  for await (const text of lost.backupText(lost.backupEntries())) {
    kept.set(lost.UNSAVED_KEY, kept.get(lost.UNSAVED_KEY) + text);
  }
  vi.stubGlobal('sessionStorage', {
    getItem: (key) => kept.get(key),
    removeItem: (key) => kept.delete(key),
  });
  broken.mockRestore();
  const reloaded = await openFullTab();
  await reloaded.resumeUnsavedPlay();
  expect([reloaded.names(), movesOn(await reloaded.sit()), kept.size]).toEqual([['Ana'], '12', 0]);
});

test('a history that arrives while a move is being played does not make it come too late', async () => {
  const [home, away] = [await device(), await device()];
  await away.restore(await home.backUp());
  await home.play('22', 4);
  await away.play('1', 9);
  const slot = async () => (await away.stored()).slots[0];
  const before = await slot();
  await away.restore(await home.backUp());
  expect(await slot()).toEqual(before);
});
