import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { race } from '../../engine/race.test-support.ts';
import { movesOn, newDevice, openTab, playAll } from './tab.test-support.ts';

test('any run of moves, undos, new games and pauses is there after a reload', async () => {
  const actions = fc.array(
    fc.constantFrom('1', '2', 'many', 'undo', 'back', 'redo', 'new', 'wait'),
    { minLength: 5, maxLength: 40, size: 'max' },
  );
  const property = fc.asyncProperty(actions, async (run) => {
    newDevice();
    const tab = await openTab();
    const table = await tab.sit();
    table.start({ goal: 200 });
    for (const action of run) {
      if (action === 'many') playAll(table, '1'.repeat(60));
      else if (action === 'back') for (let count = 0; count < 10; count++) table.undo();
      else if (action === 'undo' || action === 'redo') table[action]();
      else if (action === 'new') table.start({ goal: 200 });
      else if (action === 'wait') await tab.flush();
      else table.play(action);
      // Lets a write get part of the way.
      await new Promise(setImmediate);
    }
    const { games, results, damaged } = await tab.stored();
    const reloaded = await tab.sit();
    expect(movesOn(reloaded)).toBe(movesOn(table));
    expect(reloaded.tallies.value.map(({ played }) => played)).toEqual(
      table.tallies.value.map(({ played }) => played),
    );
    expect(games).toHaveLength(results.length + (table.game.value.status === 'playing' ? 1 : 0));
    expect(damaged).toEqual([]);
  });
  await fc.assert(property, { numRuns: 30 });
});

test('a move late in a long game writes no more than an early one', async () => {
  const tab = await openTab();
  const table = await tab.sit();
  table.start({ goal: 1e6 });
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  async function writtenAfter(count) {
    playAll(table, '1'.repeat(count));
    await tab.flush();
    put.mockClear();
    table.play('1');
    await tab.flush();
    return put.mock.calls.map(([record]) => (Array.isArray(record) ? record.length : 'record'));
  }
  expect(await writtenAfter(19)).toEqual(['record', 20, 'record']);
  expect(await writtenAfter(64 * 312 - 1)).toEqual(['record', 20, 'record']);
});

test('a refused move changes nothing, on the table or in storage', async () => {
  const tab = await openTab();
  const table = await tab.sit();
  table.start({ goal: 5 });
  const [game, { slots }] = [table.game.value, await tab.stored()];
  expect(table.play('3').ok).toBe(false);
  expect(table.game.value).toBe(game);
  expect((await tab.stored()).slots).toEqual(slots);
});

test('a result counts once, and only a better game without help is a record', async () => {
  const tab = await openTab();
  const table = await tab.sit();
  const finish = (moves, helped = false) => {
    table.start({ goal: 6 }, { helped });
    playAll(table, moves);
    return table.game.value.record;
  };
  expect([finish('111111'), finish('222', true), finish('2211'), finish('1122')]).toEqual([
    false,
    false,
    true,
    false,
  ]);
  table.clock.save();
  expect((await tab.sit()).tallies.value).toMatchObject([{ played: 4, wins: 4, best: 4 }]);
});

test('an undo after the end goes on in a new, helped log, and keeps the old one', async () => {
  const tab = await openTab();
  const table = await tab.sit();
  table.start({ goal: 3 });
  playAll(table, '111');
  const { id } = table.game.value;
  table.undo();
  expect(table.game.value).toMatchObject({ view: 2, helped: true, status: 'playing' });
  expect(table.game.value.id).not.toBe(id);
  const { results, games } = await tab.stored();
  expect(results).toMatchObject([{ id, helped: false }]);
  expect(games).toContainEqual(expect.objectContaining({ id, length: 3 }));
});

test('a game left unfinished counts only where the game says so', async () => {
  const tab = await openTab();
  for (const countsUnfinished of [false, true]) {
    const table = await tab.sit(String(countsUnfinished), { rules: race, countsUnfinished });
    table.start({ goal: 9 });
    table.play('1');
    table.start({ goal: 9 });
  }
  expect((await tab.stored()).results).toMatchObject([{ player: 'true', outcome: 'left' }]);
});

test('starting again asks only when progress would be lost', async () => {
  const tab = await openTab();
  const table = await tab.sit();
  table.start({ goal: 9 });
  expect(await table.startAgain({ goal: 8 })).toBe(true);
  expect(tab.voice.confirmReplacing).not.toHaveBeenCalled();
  table.play('1');
  tab.voice.confirmReplacing.mockResolvedValue(false);
  expect(await table.startAgain({ goal: 7 })).toBe(false);
  expect(table.toSave()).toMatchObject({ setup: { goal: 8 }, moves: ['1'] });
});

test('a save that cannot be played leaves the game, and a finished one is not counted', async () => {
  const tab = await openTab();
  const table = await tab.sit();
  table.start({ goal: 9 });
  table.play('2');
  const save = { format: 1, game: 'race', setup: { goal: 2 } };
  expect(table.open({ ...save, moves: ['2', '2'] }).ok).toBe(false);
  expect(movesOn(table)).toBe('2');
  expect(table.open({ ...save, moves: ['1', '1'] }).ok).toBe(true);
  expect((await tab.stored()).results).toEqual([]);
});

test('the clock stops when held or out of sight, and a reload keeps its time', async () => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const tab = await openTab();
  const table = await tab.sit();
  table.start({ goal: 9 });
  now += 1000;
  table.play('1');
  const release = table.clock.hold();
  now += 5000;
  release();
  now += 200;
  table.watched.value = false;
  now += 5000;
  const { clock } = await tab.sit();
  expect([clock.since('start'), clock.since('move')]).toEqual([1200, 200]);
});
