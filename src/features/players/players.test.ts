import * as v from 'valibot';
import { expect, test } from 'vitest';
import {
  begin,
  deliver,
  denyStorage,
  eventually,
  fillStorage,
  openTab,
  playAll,
} from '../../play/session/tab.test-support.ts';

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

test('a damaged player keeps their place, and a bad setting costs that setting only', async () => {
  const earlier = await loadedTab();
  earlier.addPlayer('Tom', 'frog');
  earlier.playerRecords.put({ id: 'first', name: 7 });
  earlier.settings.update({ size: 'x', cats: true });
  await earlier.flush();
  const tab = await loadedTab();
  expect(namesIn(tab)).toEqual(['', 'Tom']);
  expect(tab.settings.value).toEqual({ size: 4, cats: true });
  expect((await tab.stored()).damaged).toHaveLength(1);
});

test('a deleted player leaves nothing, even while another tab plays on as them', async () => {
  const tab = await loadedTab();
  const { id } = tab.addPlayer('Tom', 'frog');
  async function live(on, player) {
    await on.switchPlayer(player);
    on.settings.update({ size: 5 });
    const session = await on.sit(player);
    for (const moves of ['22', '1']) {
      begin(session, { goal: 4 });
      playAll(session, moves);
    }
    on.setAside('results', { player });
    await on.flush();
    return session;
  }
  await live(tab, 'first');
  const before = await tab.stored();
  const other = await loadedTab();
  const session = await live(other, id);

  expect(await tab.deletePlayer(id)).toBe(true);
  playAll(session, '21');
  other.settings.update({ cats: true });
  other.editPlayer(id, { name: 'Thomas' });
  const tombstone = expect.objectContaining({ key: ['players', id], edits: [] });
  const records = before.records.map((one) => (one.key[1] === id ? tombstone : one));
  expect(await other.stored()).toEqual({ ...before, records });
  deliver();
  await eventually(() => expect([other.player.value.id, namesIn(other)]).toEqual(['first', ['']]));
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
