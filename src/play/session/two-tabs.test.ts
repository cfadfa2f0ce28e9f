import { expect, test } from 'vitest';
import {
  begin,
  deliver,
  denyStorage,
  eventually,
  fillStorage,
  movesOn,
  openTab,
  playAll,
} from './tab.test-support.ts';

/** Two tabs on one game, one move in. */
async function twoTabs() {
  const first = await openTab();
  const here = await first.sit();
  begin(here, { goal: 9 });
  here.play('1');
  await first.flush();
  const second = await openTab();
  const there = await second.sit();
  await second.flush();
  return { first, here, second, there };
}

/** Both tabs play on while storage is full. When it is freed, the first is stored first. */
async function playApart(movesHere, movesThere) {
  const tabs = await twoTabs();
  const free = fillStorage();
  playAll(tabs.here, movesHere);
  playAll(tabs.there, movesThere);
  await Promise.all([tabs.first.flush(), tabs.second.flush()]);
  free();
  await tabs.first.flush();
  deliver();
  await tabs.second.flush();
  return tabs;
}

test('a tab follows the moves made in another', async () => {
  const { first, here, there } = await twoTabs();
  playAll(here, '22');
  await first.flush();
  deliver();
  await eventually(() => expect(movesOn(there)).toBe('122'));
});

test('a screen that only follows stops its clock, until it is played on', async () => {
  const { first, here, there } = await twoTabs();
  expect(there.clock.running.value).toBe(true);
  here.play('2');
  await first.flush();
  deliver();
  await eventually(() => expect(there.clock.running.value).toBe(false));
  expect(here.clock.running.value).toBe(true);
  there.play('1');
  expect(there.clock.running.value).toBe(true);
});

test('a tab that is out of sight catches up when it is looked at', async () => {
  const { first, second, here, there } = await twoTabs();
  there.watched.value = false;
  await second.flush();
  here.play('2');
  await first.flush();
  deliver();
  await second.stored();
  expect(movesOn(there)).toBe('1');
  there.watched.value = true;
  await eventually(() => expect(movesOn(there)).toBe('12'));
});

test('a move in a tab that has missed the news overwrites nothing', async () => {
  const { first, second, here, there } = await twoTabs();
  playAll(here, '22');
  await first.flush();
  there.play('1');
  await eventually(() => expect(movesOn(there)).toBe('122'));
  expect(second.page.overtaken).toHaveBeenCalledOnce();
  expect(movesOn(await first.sit())).toBe('122');
});

test('two tabs that finish one game at once count it once', async () => {
  const { first, second, here, there } = await twoTabs();
  playAll(here, '2222');
  playAll(there, '2222');
  await second.flush();
  expect(await first.stored()).toMatchObject({ results: [{}], tallies: [{ played: 1 }] });
});

test('two tabs that played on unsaved both keep their game', async () => {
  const { second, there } = await playApart('22', '111');
  await eventually(() => expect(second.page.keptBoth).toHaveBeenCalledOnce());
  expect(movesOn(there)).toBe('1111');
  const reloaded = await (await openTab()).sit();
  expect(movesOn(reloaded)).toBe('1111');
  await reloaded.store.exchange(reloaded.store.spare.value);
  expect(movesOn(reloaded)).toBe('122');
  await reloaded.store.exchange(reloaded.store.spare.value);
  expect(movesOn(reloaded)).toBe('1111');
});

test('a game that two tabs finished unsaved counts once', async () => {
  const { second } = await playApart('2222', '11111111');
  expect((await second.stored()).tallies).toMatchObject([{ played: 1, wins: 1, best: 5 }]);
});

test('unsaved play on a game that another tab finished goes on, and counts no second time', async () => {
  const { second, there } = await playApart('2222', '11');
  expect(there.game.value).toMatchObject({ view: 3 });
  playAll(there, '222');
  const { games, tallies } = await second.stored();
  expect(games.map(({ length }) => length).sort()).toEqual([5, 6]);
  expect(tallies).toMatchObject([{ played: 1 }]);
});

test('a tab that started with storage denied keeps its games, and the stored one', async () => {
  await twoTabs();
  const allow = denyStorage();
  const tab = await openTab();
  const session = await tab.sit();
  for (const moves of ['22', '1']) {
    begin(session, { goal: 4 });
    playAll(session, moves);
  }
  await tab.flush();
  allow();
  expect((await tab.stored()).results).toMatchObject([{ variant: '4', outcome: 'won' }]);
  await eventually(() => expect(tab.page.keptBoth).toHaveBeenCalledOnce());
  expect(session.game.value.info).toEqual({ goal: 4 });
  await session.store.exchange(session.store.spare.value);
  expect(session.toSave()).toMatchObject({ setup: { goal: 9 }, moves: ['1'] });
});

test('a tab that started with storage denied, and made no move, finds the stored game', async () => {
  await twoTabs();
  const allow = denyStorage();
  const tab = await openTab();
  const session = await tab.sit();
  begin(session, { goal: 4 });
  await tab.flush();
  allow();
  await tab.flush();
  await eventually(() => expect(session.game.value.info).toEqual({ goal: 9 }));
  expect(session.store.spare.value).toBeUndefined();
});

test('a tab learns the best of a game that was finished and replaced while it was hidden', async () => {
  const { first, here, there } = await twoTabs();
  there.watched.value = false;
  playAll(here, '2222');
  begin(here, { goal: 9 });
  await first.flush();
  deliver();
  there.watched.value = true;
  await eventually(() => expect(there.tallies.value).toMatchObject([{ played: 1, best: 5 }]));
});
