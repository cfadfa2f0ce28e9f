// The laws in a family's room, once all is quiet.
import type { Room } from '../../src/relay/room.ts';
import type { Tab, World } from '../world.ts';
import type { Fault } from './link-checks.ts';
import type { Network } from './network.ts';
import type { Online, Page } from './page.ts';
import { offersIn, roomOf, tablesIn } from './rooms.ts';
import type { Family } from './story.ts';

interface Guest {
  readonly tab: Tab;
  readonly app: Online;
  readonly room: Room;
  readonly name: string;
}

function guestsIn({ devices }: World): Guest[] {
  return devices.flatMap(({ tabs }, index) => {
    const tab = tabs[0] as Tab;
    const room = roomOf(tab);
    return room ? { tab, app: (tab.page as Page).app, room, name: `device ${index}` } : [];
  });
}

/** All that must be the same on each device, as lines. */
async function linesOf({ app, room }: Guest): Promise<string[]> {
  const logs = (await tablesIn(app, room)).map(
    (table) => `the game ${table.id}: ${app.readTurns(room, table).log.moves.join()}`,
  );
  const sets = app.familySets(room).map(({ value }) => `the set ${String(value.sending)}`);
  return [...logs, ...sets, ...app.membersOf(room).map(({ id }) => `the member ${id}`)];
}

function* nothingIsLost({ app, room, name }: Guest, family: Family): Generator<Fault> {
  for (const { id, offers, isKept } of family.tables) {
    if (isKept && !app.tablesOf(room).some((one) => one.id === id))
      yield [1, `${name} lacks ${id}`];
    const here = offersIn(app, room, id);
    for (const one of offers) if (!here.includes(one)) yield [1, `${name} lacks ${one}`];
  }
  const listed = app.familySets(room).map(({ value }) => value.sending);
  for (const [sending, isListed] of family.sendings) {
    if (listed.includes(sending) === isListed) continue;
    yield isListed ? [1, `${name} lacks a set`] : [5, `${name} lists a set that was taken back`];
  }
}

async function* setsArrive({ app, room, name }: Guest, network: Network): AsyncGenerator<Fault> {
  for (const shared of app.familySets(room)) {
    const file = await network.waitFor(room.download(shared));
    if (!file?.ok) yield [5, `${name} lists a set that never comes`];
  }
}

export async function* roomsAgree(world: World, network: Network): AsyncGenerator<Fault> {
  const { family, hasLostDevice } = network.story;
  if (!family) return;
  const { ledger } = world;
  const guests = guestsIn(world);
  const isAmong = (all: readonly string[], { me }: Tab): boolean =>
    all.some((one) => ledger.isSame(one, me));
  // A device opens only the rooms of whoever is playing on it.
  const isPlain =
    !hasLostDevice &&
    world.devices.every(({ openTabs }) => openTabs[0]?.app.players.peek().length === 1) &&
    ledger.deletions.every(({ name }) => name !== 'players');
  const code = guests.find(({ tab }) => isAmong([family.maker], tab))?.room.code;
  if (code && !family.codes.includes(code)) family.codes.push(code);
  for (const guest of guests) {
    const { tab, room, name } = guest;
    if (!room.delivered.peek()) yield [5, `${name} never has everything delivered`];
    if (
      room.code === code &&
      isAmong(family.removed, tab) &&
      !isAmong([family.maker, ...family.members], tab)
    )
      yield [3, `${name} is in the room, though its player was removed`];
    const here = await linesOf(guest);
    for (const other of guests.filter((one) => one.room.code === room.code && one !== guest)) {
      const there = await linesOf(other);
      for (const line of here) if (!there.includes(line)) yield [4, `${other.name} lacks ${line}`];
    }
    if (!isPlain || family.hasLostSomeone) continue;
    yield* nothingIsLost(guest, family);
    yield* setsArrive(guest, network);
  }
  for (const player of isPlain && code ? family.members : []) {
    const own = guests.filter(({ tab }) => isAmong([player], tab));
    if (!own.some(({ room }) => room.code === code)) yield [4, 'a member has been left behind'];
  }
  family.isChanging = false;
}
