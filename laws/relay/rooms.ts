// A family's room: who is in it, its games of turns and its sets.
import type { NewTable, OpenTable } from '../../src/features/together/tables.ts';
import type { Mode } from '../../src/play/modes/mode.ts';
import type { Room } from '../../src/relay/room.ts';
import type { Action, Deed } from '../step.ts';
import type { Tab } from '../world.ts';
import { online, type OnlineTurn } from './lines.ts';
import type { Online, Page } from './page.ts';
import type { Family } from './story.ts';

const CARDS = ['a', 'a', 'b', 'b', 'c', 'c'];
const PICKS = ['continue', ...CARDS.map((_, place) => `pick ${place}`)];

/** The room that the tab's player has on their home page and can play in. */
export function roomOf({ page }: Tab): Room | undefined {
  const { app } = page as Page;
  return app.openRooms
    .peek()
    .find((one) => app.pinOf(one) && !app.hasMoved(one) && !app.isOut(one, app.ownId(one)));
}

export function offersIn(app: Online, room: Room, id: string): string[] {
  const entries = room.read(`moves/${id}`, app.movesSchema);
  return entries.flatMap(({ value }) => value.map(([position, move]) => `${move} at ${position}`));
}

export async function tablesIn(app: Online, room: Room): Promise<OpenTable[]> {
  // The first look asks for the game's code.
  await Promise.resolve(app.listTables(room));
  const tables = app.tablesOf(room).map((table) => app.openTable(room, table));
  return tables.filter((table) => typeof table === 'object');
}

function inRoom(
  use: (turn: OnlineTurn, room: Room, family: Family) => ReturnType<Action['run']>,
): Action['run'] {
  return online((turn) => {
    const [room, { family }] = [roomOf(turn.tab), turn.network.story];
    return room && family && use(turn, room, family);
  });
}

function without({ world }: OnlineTurn, players: readonly string[], player: string): string[] {
  return players.filter((one) => !world.ledger.isSame(one, player));
}

/** Goes to a table's page, and watches the moves that were missed. */
async function sit(turn: OnlineTurn, room: Room, table: OpenTable): Promise<Page['table']> {
  const { app, online: relay, page, tab, network } = turn;
  page.leaveTable();
  const { release } = await relay.openRoom(room.code);
  relay.navigate(relay.routeOf(room, table));
  const [store, watched] = [new relay.TurnStore(room, table), app.signal(true)];
  const seats = table.devices().flatMap((all, seat) => (all.includes(room.device) ? seat : []));
  const mode = { slot: `room/${table.id}`, offers: [], attempts: 'one', seats } as unknown as Mode;
  const place = { definition: table.definition, player: tab.me, mode, store, watched };
  const session = new app.LiveSession(place, {} as never);
  const leave = (): void => (session.close(), release());
  page.table = { route: relay.routeOf(room, table), player: tab.me, session, leave };
  await session.restore();
  await network.pass(
    20_000,
    () => session.log?.moves.length === relay.readTurns(room, table).log.moves.length,
  );
  return page.table;
}

async function play(turn: OnlineTurn, room: Room, family: Family): Promise<Deed | undefined> {
  const { online: relay, random, device, tab } = turn;
  const tables = (await tablesIn(relay, room)).filter(({ seats }) =>
    seats.some(({ member }) => relay.isOwn(room, member)),
  );
  if (tables.length === 0) return undefined;
  const table = tables.find((one) => relay.turnStateOf(room, one).isMyTurn) ?? random.pick(tables);
  const session = (await sit(turn, room, table))?.session;
  if (!session) return {};
  const [had, isWinning] = [offersIn(relay, room, table.id), random.below(2) === 0];
  const isOwnTurn = (): boolean =>
    relay.isOwn(room, table.seats[session.log?.turn ?? 0]?.member ?? '');
  for (let count = isWinning ? 8 : 3; count > 0 && isOwnTurn(); count--) {
    const move = (isWinning ? PICKS : random.shuffled(PICKS)).find((one) => session.allows(one));
    if (move) session.play(move);
  }
  const made = offersIn(relay, room, table.id).filter((one) => !had.includes(one));
  const [isOver, player] = [session.log?.status !== 'playing', tab.me];
  const known = family.tables.find(({ id }) => id === table.id);
  for (const one of made) {
    const position = one.replace(/.* at /, '');
    known?.choices.set(position, new Set(known.choices.get(position)).add(one));
  }
  return {
    ifPromised: () => made.forEach((one) => known?.offers.add(one)),
    claims({ rows, idOf }) {
      const results = rows.filter(
        ({ store, owner, name }) =>
          store === 'results' && idOf(owner) === idOf(player) && name.includes(table.id),
      );
      // Two who were joined in the middle of their game are one person with two seats.
      const seats = known?.seats.filter((one) => device.world.ledger.isSame(one, player)) ?? [];
      return {
        'a finished game has its result': !isOver || results.length > 0,
        'it has only one': results.length <= Math.max(1, seats.length),
      };
    },
  };
}

export const makeRoom: Action = {
  name: 'makes a room',
  weight: 4,
  run: online(async ({ online: relay, network: { story }, tab }) => {
    if (story.family) return undefined;
    await relay.makeFamilyRoom();
    const codes = [String(relay.path.peek().split('/')[1])];
    const family = { maker: tab.me, codes, members: [tab.me], removed: [], tables: [] };
    const empty = { sendings: new Map(), isChanging: false, hasLostSomeone: false };
    return { ifPromised: () => (story.family = { ...family, ...empty }) };
  }),
};

export const joinRoom: Action = {
  name: 'joins the room',
  weight: 5,
  run: online(async (turn) => {
    const { online: relay, network, tab } = turn;
    const { family } = network.story;
    if (!family || roomOf(tab)) return undefined;
    const { room, release } = await relay.openRoom(String(family.codes.at(-1)));
    relay.keepRooms();
    await network.waitFor(room.waitFor(room.caughtUp));
    const isOpen = room.maker.peek() && !relay.hasMoved(room) && !relay.pinOf(room);
    if (isOpen) relay.joinRoom(room);
    release();
    if (!isOpen) return {};
    const [player, isSure] = [tab.me, !family.isChanging];
    family.removed = without(turn, family.removed, player);
    return { ifPromised: () => isSure && family.members.push(player) };
  }),
};

export const startGame: Action = {
  name: 'starts a game of turns',
  weight: 3,
  run: inRoom(({ app, online: relay, random, id: step, device }, room, family) => {
    const members = random.shuffled(relay.peopleOf(room));
    if (members.length < 2 || family.tables.length >= 3) return undefined;
    const seats = members.map(({ id, name }) => ({ member: id, name }));
    const setup = app.DEFINITIONS.pairs.dealing.turns?.seat({ cards: CARDS }, seats);
    const id = `${room.device.slice(0, relay.TABLE_PREFIX_LENGTH)}table${step}`;
    const order = { startedAt: device.date, rank: relay.nextRank(room) };
    const table = { game: 'pairs', kind: 'turns', setup, seats, host: relay.ownId(room) } as const;
    room.put(`table/${id}`, { ...table, ...order } satisfies NewTable);
    const players = seats.map(({ member }) => relay.idAtJoining(member));
    const known = {
      id,
      seats: players,
      offers: new Set<string>(),
      choices: new Map(),
      isKept: false,
    };
    family.tables.push(known);
    return { ifPromised: () => (known.isKept = true) };
  }),
};

export const ROOMS: readonly Action[] = [
  makeRoom,
  joinRoom,
  startGame,
  { name: 'plays in the room', weight: 16, run: inRoom(play) },
  {
    name: 'leaves the room',
    weight: 1,
    run: inRoom((turn, room, family) => {
      turn.page.leaveTable();
      turn.online.leaveRoom(room);
      family.members = without(turn, family.members, turn.tab.me);
      family.isChanging = family.hasLostSomeone = true;
      return {};
    }),
  },
  {
    name: 'removes a person',
    weight: 3,
    run: inRoom((turn, room, family) => {
      const { online: relay, random } = turn;
      const others = relay.isMaker(room) ? relay.removableIn(room) : [];
      if (others.length === 0) return undefined;
      const member = random.pick(others);
      const player = relay.idAtJoining(member.id);
      relay.removePerson(room, member);
      family.members = without(turn, family.members, player);
      family.isChanging = family.hasLostSomeone = true;
      return { ifPromised: () => family.removed.push(player) };
    }),
  },
  {
    name: 'sends a set to the room',
    weight: 4,
    run: inRoom(async ({ online: relay, tab, random }, room, { sendings }) => {
      const sets = await tab.sets();
      if (sets.length === 0) return undefined;
      const listed = (): string[] =>
        relay.familySets(room).map(({ value }) => String(value.sending));
      const before = listed();
      await relay.sendOwnSet(room, random.pick(sets));
      const after = listed();
      for (const one of before) if (!after.includes(one)) sendings.delete(one);
      const added = after.filter((one) => !before.includes(one));
      return { ifPromised: () => added.forEach((one) => sendings.set(one, true)) };
    }),
  },
  {
    name: 'takes a set back',
    weight: 3,
    run: inRoom(({ online: relay, random }, room, { sendings }) => {
      const own = relay.familySets(room).filter((one) => relay.isOwnSet(room, one));
      if (own.length === 0) return undefined;
      const shared = random.pick(own);
      relay.takeBack(room, shared);
      sendings.delete(String(shared.value.sending));
      return { ifPromised: () => sendings.set(String(shared.value.sending), false) };
    }),
  },
];
