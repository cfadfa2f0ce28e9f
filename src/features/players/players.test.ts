import * as v from 'valibot';
import { expect, test } from 'vitest';
import {
  begin,
  deliver,
  denyStorage,
  eventually,
  fillStorage,
  newDevice,
  openTab,
  playAll,
} from '../../play/session/tab.test-support.ts';

import { device, openFullTab } from '../backup/device.test-support.ts';

const schema = v.object({ size: v.optional(v.number(), 4), cats: v.optional(v.boolean(), false) });
const namesIn = (tab) => tab.players.value.map(({ name }) => name);

async function loadedTab() {
  const tab = await openTab();
  await tab.loadPlayers();
  return { ...tab, settings: tab.playerSettings('race', schema) };
}

test('each player has their own settings, even while they cannot be stored', async () => {
  const tab = await loadedTab();
  const free = fillStorage();
  tab.settings.update({ size: 5 });
  tab.settings.update({ size: 6 });
  await tab.switchPlayer(tab.addPlayer('  Ada \n L ', 'owl').id);
  expect([tab.player.value.name, tab.settings.value.size]).toEqual(['Ada L', 4]);
  await tab.switchPlayer('first');
  expect(tab.settings.value.size).toBe(6);
  free();
  await tab.flush();
  const reloaded = await loadedTab();
  expect([namesIn(reloaded), reloaded.settings.value.size]).toEqual([['', 'Ada L'], 6]);
});

test('edits to one player and their settings in two tabs are both kept', async () => {
  const [one, two] = [await loadedTab(), await loadedTab()];
  one.editPlayer('first', { name: 'Gran' });
  one.settings.update({ size: 5 });
  await one.flush();
  two.editPlayer('first', { picture: 'owl' });
  two.settings.update({ cats: true });
  two.addPlayer('Tom', 'frog');
  await two.flush();
  deliver();
  await eventually(() =>
    expect(one.players.value).toMatchObject([{ name: 'Gran', picture: 'owl' }, { name: 'Tom' }]),
  );
  expect(one.settings.value).toEqual({ size: 5, cats: true });
});

test('adding a player while storage is denied leaves the stored ones as they were', async () => {
  const earlier = await loadedTab();
  earlier.editPlayer('first', { name: 'Gran' });
  await earlier.flush();
  const allow = denyStorage();
  const tab = await loadedTab();
  tab.addPlayer('Tom', 'frog');
  await tab.flush();
  allow();
  await tab.flush();
  expect(namesIn(await loadedTab())).toEqual(['Gran', 'Tom']);
});

test('a tab that cannot learn who is playing keeps its game for a player of its own', async () => {
  const earlier = await loadedTab();
  earlier.editPlayer('first', { name: 'Gran' });
  await earlier.flush();
  const allow = denyStorage();
  const tab = await openTab();
  tab.notes.localStorage.clear();
  await tab.loadPlayers();
  const session = await tab.sit(tab.player.value.id);
  begin(session, { goal: 2 });
  session.play('2');
  await tab.flush();
  allow();
  const { results } = await tab.stored();
  expect(namesIn(await loadedTab())).toEqual(['Gran', '']);
  expect(results).toMatchObject([{ player: tab.player.value.id }]);
});

test('a damaged player keeps their place, and a bad setting costs that setting only', async () => {
  const earlier = await loadedTab();
  earlier.addPlayer('Tom', 'frog');
  earlier.playerRecords.put({ id: 'first', name: 7, times: { name: 9 } });
  earlier.settings.update({ size: 'x', cats: true });
  await earlier.flush();
  const tab = await loadedTab();
  expect(namesIn(tab)).toEqual(['', 'Tom']);
  expect(tab.settings.value).toEqual({ size: 4, cats: true });
  expect((await tab.stored()).damaged).toHaveLength(1);
});

test('a player deleted for good leaves nothing, even if another tab played on as them', async () => {
  const tab = await device('Gran');
  const { id } = tab.addPlayer('Tom', 'frog');
  async function live(on, player) {
    await on.switchPlayer(player);
    on.playerSettings('race', schema).update({ size: 5 });
    const session = await on.sit(player);
    for (const moves of ['22', '1']) {
      begin(session, { goal: 4 });
      playAll(session, moves);
    }
    on.setAside('results', { player });
    await on.flush();
    return session;
  }
  await live(tab, tab.me());
  const other = await openFullTab();
  const session = await live(other, id);
  expect(await tab.deletePlayer(id)).toBe(true);
  await tab.deleteForGood([['players', id]]);
  playAll(session, '21');
  other.playerSettings('race', schema).update({ cats: true });
  other.editPlayer(id, { name: 'Thomas' });
  await other.flush();
  await tab.tidyBin();
  const { rows, damaged } = await tab.stored();
  const held = rows.filter(({ key, edits }) => key[1] === id && edits.length > 0);
  expect([held, damaged.length, namesIn(tab)]).toEqual([[], 1, ['Gran']]);
});

test.each(['deleted', 'joined'])('a tab is told before its player is %s', async (how) => {
  const tab = await loadedTab();
  const [tom, ada] = [tab.addPlayer('Tom', 'frog'), tab.addPlayer('Ada', 'owl')];
  await tab.flush();
  const [other, told] = [await openTab(), []];
  await other.loadPlayers((leaving) => told.push([leaving, other.player.value.name]));
  await other.switchPlayer(tom.id);
  await tab.switchPlayer('first');
  await (how === 'deleted' ? tab.deletePlayer(tom.id) : tab.joinPlayers(tom, ada));
  deliver();
  await eventually(() => expect(other.player.value.name).toBe(how === 'deleted' ? '' : 'Ada'));
  expect(told).toEqual([
    [{ leftName: 'Tom', isJoined: how === 'joined', isElsewhere: true }, 'Tom'],
  ]);
});

test('every device’s first player has an id and a key of their own, the same in each tab', async () => {
  newDevice('');
  const tabs = [await openTab(), await openTab()];
  await Promise.all(tabs.map((tab) => tab.loadPlayers()));
  await Promise.all(tabs.map((tab) => tab.flush()));
  const { players } = await tabs[0].stored();
  newDevice('');
  const [elsewhere] = (await loadedTab()).players.value;
  expect(players).toMatchObject([
    { id: tabs[1].player.value.id, key: expect.stringMatching(/^[\da-f]{64}$/) },
  ]);
  expect([elsewhere.id === players[0].id, elsewhere.key === players[0].key]).toEqual([
    false,
    false,
  ]);
});

test('when the only player is deleted, a new one can play and be saved', async () => {
  const tab = await loadedTab();
  tab.settings.update({ size: 5 });
  await tab.deletePlayer('first');
  tab.settings.update({ cats: true });
  await tab.flush();
  const reloaded = await loadedTab();
  expect([namesIn(reloaded), reloaded.settings.value]).toEqual([[''], { size: 4, cats: true }]);
});
