import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { race } from '../../engine/race.test-support.ts';
import { begin, eventually, movesOn, newDevice, openTab, playAll } from './tab.test-support.ts';

test('any run of moves, undos, new games and pauses is there after a reload', async () => {
  const actions = fc.array(
    fc.constantFrom('1', '2', 'many', 'undo', 'back', 'redo', 'new', 'wait'),
    { minLength: 5, maxLength: 40, size: 'max' },
  );
  const property = fc.asyncProperty(actions, async (run) => {
    newDevice();
    const tab = await openTab();
    const session = await tab.sit();
    begin(session, { goal: 200 });
    for (const action of run) {
      if (action === 'many') playAll(session, '1'.repeat(60));
      else if (action === 'back') for (let count = 0; count < 10; count++) session.undo();
      else if (action === 'undo' || action === 'redo') session[action]();
      else if (action === 'new') begin(session, { goal: 200 });
      else if (action === 'wait') await tab.flush();
      else session.play(action);
      // Lets a write get part of the way.
      await new Promise(setImmediate);
    }
    const { games, results, damaged } = await tab.stored();
    const reloaded = await tab.sit();
    expect(movesOn(reloaded)).toBe(movesOn(session));
    expect(reloaded.tallies.value.map(({ played }) => played)).toEqual(
      session.tallies.value.map(({ played }) => played),
    );
    const awaitsResult = session.game.value.status === 'playing' && !session.toStored().counted;
    expect(games.filter(({ counted }) => !counted)).toHaveLength(
      results.length + Number(awaitsResult),
    );
    expect(damaged).toEqual([]);
  });
  await fc.assert(property, { numRuns: 30 });
});

test('a move late in a long game writes no more than an early one', async () => {
  const tab = await openTab();
  const session = await tab.sit();
  begin(session, { goal: 1e6 });
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  async function writtenAfter(count) {
    playAll(session, '1'.repeat(count));
    await tab.flush();
    put.mockClear();
    session.play('1');
    await tab.flush();
    return put.mock.calls.map(([{ key, edits }]) => edits[0].value.tail?.length ?? key[0]);
  }
  expect(await writtenAfter(19)).toEqual([20, 'slots']);
  expect(await writtenAfter(64 * 312 - 1)).toEqual([20, 'slots']);
});

test('a refused move changes nothing, on the table or in storage', async () => {
  const tab = await openTab();
  const session = await tab.sit();
  begin(session, { goal: 5 });
  const [game, { slots }] = [session.game.value, await tab.stored()];
  expect(session.play('3').ok).toBe(false);
  expect(session.game.value).toBe(game);
  expect((await tab.stored()).slots).toEqual(slots);
});

test('a result counts once, and only a better game without help is a record', async () => {
  const tab = await openTab();
  const session = await tab.sit();
  const finish = (moves, helped = false) => {
    begin(session, { goal: 6 }, { helped });
    playAll(session, moves);
    return session.game.value.record;
  };
  expect([finish('111111'), finish('222', true), finish('2211'), finish('1122')]).toEqual([
    false,
    false,
    true,
    false,
  ]);
  session.keepTime();
  expect((await tab.sit()).tallies.value).toMatchObject([{ played: 4, wins: 4, best: 4 }]);
});

test('an undo after the end goes on in a new, helped log, and keeps the old one', async () => {
  const tab = await openTab();
  const session = await tab.sit();
  begin(session, { goal: 3 });
  playAll(session, '111');
  const { id } = session.game.value;
  session.undo();
  expect(session.game.value).toMatchObject({ view: 2, helped: true, status: 'playing' });
  expect(session.game.value.id).not.toBe(id);
  const { results, games } = await tab.stored();
  expect(results).toMatchObject([{ id, helped: false }]);
  expect(games).toContainEqual(expect.objectContaining({ id, length: 3 }));
});

test('a game left unfinished counts only where the game says so', async () => {
  const tab = await openTab();
  for (const countsUnfinished of [false, true]) {
    const session = await tab.sit(String(countsUnfinished), {
      countsUnfinished: () => countsUnfinished,
    });
    begin(session, { goal: 9 });
    session.play('1');
    begin(session, { goal: 9 });
  }
  expect((await tab.stored()).results).toMatchObject([{ player: 'true', outcome: 'left' }]);
});

test('starting again asks only when progress would be lost', async () => {
  const tab = await openTab();
  const session = await tab.sit();
  begin(session, { goal: 9 });
  expect(await session.start({ goal: 8 })).toBe(true);
  expect(tab.page.confirmReplacing).not.toHaveBeenCalled();
  session.play('1');
  tab.page.confirmReplacing.mockResolvedValue(false);
  expect(await session.start({ goal: 7 })).toBe(false);
  expect(session.toSave()).toMatchObject({ setup: { goal: 8 }, moves: ['1'] });
});

test('a save that cannot be played leaves the game, and a finished one is not counted', async () => {
  const tab = await openTab();
  const session = await tab.sit();
  begin(session, { goal: 9 });
  session.play('2');
  const save = { format: 1, game: 'race', setup: { goal: 2 } };
  expect(session.open({ ...save, moves: ['2', '2'] }).ok).toBe(false);
  expect(movesOn(session)).toBe('2');
  expect(session.open({ ...save, moves: ['1', '1'] }).ok).toBe(true);
  expect((await tab.stored()).results).toEqual([]);
});

test('the clock stops when held or out of sight, and a reload keeps its time', async () => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const tab = await openTab();
  const session = await tab.sit();
  begin(session, { goal: 9 });
  now += 1000;
  session.play('1');
  const release = session.clock.hold();
  now += 5000;
  release();
  now += 200;
  session.watched.value = false;
  now += 5000;
  const { clock } = await tab.sit();
  expect([clock.since('start'), clock.since('move')]).toEqual([1200, 200]);
});

/** A race in which more steps are better, as a score is. */
const scored = {
  rules: {
    ...race,
    summarise: ({ steps }) => ({ variant: 'any', measure: steps, best: 'highest' }),
  },
};

test('moves that came in a link earn no best, even after a reload', async () => {
  const tab = await openTab();
  const save = { format: 1, game: 'race', setup: { goal: 4 }, moves: ['2'], meta: { given: true } };
  (await tab.sit()).open(save);
  const session = await tab.sit();
  session.play('2');
  expect(session.game.value).toMatchObject({ status: 'won', helped: false, counts: false });
  expect((await tab.sit()).tallies.value).toMatchObject([{ played: 1, best: undefined }]);
});

test('a score reached before the first help stays the best', async () => {
  const tab = await openTab();
  const session = await tab.sit('first', scored);
  begin(session, { goal: 6 });
  playAll(session, '11');
  session.markHelped();
  playAll(await tab.sit('first', scored), '1111');
  expect((await tab.sit('first', scored)).tallies.value).toMatchObject([{ best: 2, helped: 1 }]);
});

test('only the first help asks, and a refusal costs nothing', async () => {
  const tab = await openTab();
  const session = await tab.sit();
  const give = vi.fn();
  begin(session, { goal: 6 });
  for (const answer of [false, true, false]) {
    tab.page.confirmHelp.mockResolvedValue(answer);
    expect(session.game.value.helped).toBe(give.mock.calls.length > 0);
    session.withHelp(give);
    await new Promise(setImmediate);
  }
  expect([tab.page.confirmHelp.mock.calls.length, give.mock.calls.length]).toEqual([2, 2]);
});

test('a due move is played on the game’s clock, which a hold stops', async () => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const pass = (millis) => vi.advanceTimersByTime(((now += millis), millis));
  const due = ({ steps }) => (steps === 1 ? { move: '2', millis: 3000, since: 'move' } : undefined);
  const session = await (await openTab()).sit('first', { rules: { ...race, due } });
  begin(session, { goal: 9 });
  session.play('1');
  pass(2000);
  const release = session.clock.hold();
  pass(5000);
  release();
  pass(999);
  expect(movesOn(session)).toBe('1');
  pass(1);
  expect(movesOn(session)).toBe('12');
});

test('a single attempt offers no other deal until it is over, and then no undo', async () => {
  const session = await (await openTab()).sit('first', {}, { attempts: 'one', offers: ['hint'] });
  const offered = () => ['hint', 'solver', 'newGame'].filter((offer) => session.offers(offer));
  begin(session, { goal: 3 });
  session.play('2');
  const { id } = session.game.value;
  expect(offered()).toEqual(['hint']);
  await session.restart();
  expect(session.game.value).toMatchObject({ id, moveCount: 0 });
  playAll(session, '21');
  session.undo();
  expect([offered(), movesOn(session)]).toEqual([['hint', 'newGame'], '21']);
});

test('each of the device’s players at a game gets their own result and log', async () => {
  const tab = await openTab();
  await tab.loadPlayers();
  const guest = tab.addPlayer('Bea', 'owl').id;
  const rules = {
    ...race,
    status: (state, seat) =>
      race.status(state) === 'won' && seat === 0 ? 'lost' : race.status(state),
  };
  const dealing = {
    turns: { seatsOf: () => [{ player: 'first' }, { player: guest }, {}], seat: (setup) => setup },
  };
  const session = await tab.sit('first', { rules, dealing });
  begin(session, { goal: 2 });
  session.play('2');
  const { results } = await tab.stored();
  expect(Object.fromEntries(results.map(({ player, outcome }) => [player, outcome]))).toEqual({
    first: 'lost',
    [guest]: 'won',
  });
  for (const { id, player } of results) {
    await tab.switchPlayer(player);
    expect(await tab.readGame(id)).toMatchObject({ player, moves: ['2'] });
  }
});

test('a long game reopens without being played through, and can still be undone', async () => {
  const tab = await openTab();
  const session = await tab.sit();
  begin(session, { goal: 1e6 });
  playAll(session, '12'.repeat(1000));
  const play = vi.fn(race.play);
  const reopened = await tab.sit('first', { rules: { ...race, play } });
  expect(reopened.game.value.view).toBe(3000);
  expect(play.mock.calls.length).toBeLessThan(256);
  for (let count = 0; count < 300; count++) reopened.undo();
  playAll(reopened, '1'.repeat(10));
  expect((await tab.sit()).game.value.view).toBe(2560);
});

test('a move is written after the paint, or at once when the page is hidden', async () => {
  const tab = await openTab();
  const session = await tab.sit();
  begin(session, { goal: 9 });
  await tab.flush();
  const transaction = vi.spyOn(IDBDatabase.prototype, 'transaction');
  async function writesInThisTask(action) {
    transaction.mockClear();
    action();
    for (let turn = 0; turn < 20; turn++) await Promise.resolve();
    return transaction.mock.calls.length;
  }
  expect(await writesInThisTask(() => session.play('1'))).toBe(0);
  await eventually(() => expect(session.store.unsaved).toBe(false));
  session.clock.hold();
  await tab.flush();
  session.play('2');
  expect(await writesInThisTask(() => (session.watched.value = false))).toBe(1);
  expect(movesOn(await tab.sit())).toBe('12');
});

test('a deal that arrives after its session has closed is left out of backups', async () => {
  const session = await (await openTab()).sit();
  session.close();
  begin(session, { goal: 9 });
  expect(session.store.unsavedWrites()).toEqual([]);
});

test.each([
  ['a secret deal', { repeatIsHelp: true }, {}, true],
  ['an open board', {}, {}, false],
  ['a level', { repeatIsHelp: true }, { attempts: 'free' }, false],
])('a restart of %s keeps its help until the game is over', async (_, game, mode, afterwards) => {
  const session = await (await openTab()).sit('first', game, mode);
  begin(session, { goal: 4 });
  await session.restart();
  expect(session.game.value.helped).toBe(false);
  session.markHelped();
  await session.restart();
  expect(session.game.value.helped).toBe(true);
  playAll(session, '22');
  await session.restart();
  expect(session.game.value).toMatchObject({ moveCount: 0, helped: afterwards });
});

test('an open daily is helped once its deal has been played out as a challenge', async () => {
  const tab = await openTab();
  await tab.loadPlayers();
  const { markIfPlayedElsewhere } = await import('../page/seen-deals.ts');
  const daily = await tab.sit('first', {}, { slot: 'daily/2027-01-31', attempts: 'one' });
  begin(daily, { goal: 4 });
  await markIfPlayedElsewhere(daily);
  expect(daily.game.value.helped).toBe(false);
  const challenge = await tab.sit('first', {}, { slot: 'challenge/a', attempts: 'one' });
  begin(challenge, { goal: 4 });
  playAll(challenge, '22');
  await markIfPlayedElsewhere(daily);
  expect(daily.game.value.helped).toBe(true);
});
