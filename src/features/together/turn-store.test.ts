import { expect, test, vi } from 'vitest';
import { race } from '../../engine/race.test-support.ts';
import { device } from '../backup/device.test-support.ts';

vi.mock('../../platform/navigation.ts', () => ({ path: { value: '' } }));
vi.mock('../../platform/visibility.ts', () => ({ pageVisible: { value: false } }));

const room = { device: 'here', read: () => [], maker: {} };
const game = { id: 'table', rules: race, setup: { goal: 3 }, devices: () => [['here'], ['here']] };

/** What a session would be told on coming to a table with these members. */
async function opened(...members: string[]) {
  const { TurnStore } = await import('./turn-store.ts');
  const store = new TurnStore(room, { ...game, seats: members.map((member) => ({ member })) });
  let update;
  await store.open((given) => ((update = given), true));
  store.close();
  return { id: update.log.id, seats: update.log.seats, counted: update.counted };
}

async function putResultAs(player: string, id: string) {
  const { putResult } = await import('../../data/results.ts');
  const score = { measure: 1, best: 'highest', outcome: 'won', helped: false, millis: 0 };
  putResult({
    ...score,
    id,
    player,
    branch: 'room',
    game: 'race',
    deal: '',
    variant: '',
    endedAt: 1,
  });
}

test('the first player of format 2 has their seat, and no second result for it', async () => {
  const tab = await device('Ana');
  (await import('./records.ts')).firstPlayer.put({ player: tab.me() });
  const members = ['there/first', 'here/first'];
  expect(await opened(...members)).toMatchObject({ seats: [null, tab.me()], counted: false });
  await putResultAs(tab.me(), 'table-first');
  expect((await opened(...members)).counted).toBe(true);
  await tab.switchPlayer(tab.addPlayer('Tom', 'owl').id);
  expect((await opened(...members)).seats).toEqual([null, null]);
});

test('two at one table who are joined have one seat, and keep the result that either had', async () => {
  const tab = await device('Ana');
  const [ana, annie] = [tab.player.peek(), tab.addPlayer('Annie', 'owl')];
  const members = [`here/${ana.id}`, `here/${annie.id}`];
  await tab.switchPlayer(annie.id);
  const { id } = await opened(...members);
  expect(id).not.toContain(annie.id);
  await putResultAs(annie.id, id);
  await tab.joinPlayers(annie, ana);
  expect(await opened(...members)).toMatchObject({ seats: [ana.id, null], counted: true });
});
