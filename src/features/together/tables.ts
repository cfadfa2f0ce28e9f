// A table is one game in a room: played in turns, or as a race on one deal.
import { signal } from '@preact/signals';
import * as v from 'valibot';
import type { Game } from '../../games/contract.ts';
import type { Room } from '../../relay/room.ts';
import { gameCalled } from '../../play/games.ts';
import { deviceOf, isOwn, nameSchema } from './members.ts';
import { readRacers } from './race.ts';
import { readTurns, type TurnGame } from './turns.ts';

/** The entry `table/ID`. ID starts as its author's device id does, so no other device can claim it. */
const tableSchema = v.object({
  game: v.string(),
  kind: v.picklist(['turns', 'race']),
  setup: v.unknown(),
  seats: v.pipe(v.array(v.object({ member: v.string(), name: nameSchema })), v.minLength(1)),
  /** The member who started it. Where they set a secret, they have no seat. */
  host: v.string(),
  /** A set, sent by the host's device, whose photos or voices the deal needs. */
  set: v.optional(v.string()),
  /** What the host chose, for Play again: a place in `presets`, a set's id, the helped members. */
  choices: v.optional(
    v.object({ size: v.number(), set: v.optional(v.string()), helped: v.array(v.string()) }),
  ),
  startedAt: v.number(),
});

export const TABLE_PREFIX_LENGTH = 12;

export type NewTable = v.InferOutput<typeof tableSchema>;

export interface Table extends NewTable {
  readonly id: string;
}

/** A table whose game has been loaded and whose setup the rules accept. */
export interface OpenTable extends Table, Pick<TurnGame, 'rules' | 'devices'> {
  readonly definition: Game;
}

export interface TurnState {
  readonly isOver: boolean;
  /** The seats that have a move to make. */
  readonly awaited: Table['seats'];
  readonly isMyTurn: boolean;
}

/** Every table that has not been cleared away, the latest first. */
export function tablesOf(room: Room): Table[] {
  const cleared = new Set(room.read('cleared', v.literal(true)).map(({ name }) => name));
  return room
    .read('table', tableSchema)
    .flatMap(({ device, name, value }) => {
      const id = name.slice('table/'.length);
      const isAuthors = /^\w+$/.test(id) && id.startsWith(device.slice(0, TABLE_PREFIX_LENGTH));
      const isKnown = gameCalled(value.game) !== undefined;
      return isAuthors && isKnown && !cleared.has(`cleared/${id}`) ? [{ ...value, id }] : [];
    })
    .sort((a, b) => b.startedAt - a.startedAt);
}

export function clearTable(room: Room, { id }: Table): void {
  room.put(`cleared/${id}`, true);
}

const definitions = signal<ReadonlyMap<string, Game>>(new Map());
const requested = new Set<string>();

/** `undefined` while its game's code is being fetched, and `refused` if its setup is not legal. */
export function openTable(table: Table): OpenTable | 'refused' | undefined {
  const definition = definitions.value.get(table.game);
  const module = gameCalled(table.game);
  if (module && !requested.has(table.game)) {
    requested.add(table.game);
    module.load().then(
      (loaded) => (definitions.value = new Map(definitions.peek()).set(table.game, loaded)),
      () => requested.delete(table.game),
    );
  }
  if (!definition) return undefined;
  const { rules } = definition;
  const setup = rules.parseSetup(table.setup);
  const devices = table.seats.map(({ member }) => deviceOf(member));
  return setup.ok ? { ...table, definition, rules, setup: setup.value, devices } : 'refused';
}

function awaitedAt(room: Room, table: OpenTable): Table['seats'] {
  if (table.kind === 'race') return readRacers(room, table).filter(({ score }) => !score);
  const { log } = readTurns(room, table);
  // The next player's device makes this move if its own player has left.
  if (log.due?.optional) log.play(log.due.move);
  return log.status === 'playing' ? table.seats.slice(log.turn, log.turn + 1) : [];
}

function turnStateOf(room: Room, table: OpenTable): TurnState {
  const awaited = awaitedAt(room, table);
  const isMyTurn = awaited.some(({ member }) => isOwn(room, member));
  return { awaited, isMyTurn, isOver: awaited.length === 0 };
}

/** Only the latest tables are looked at, since each is replayed. */
const MOST_LISTED = 24;

export function listTables(room: Room): (OpenTable & TurnState)[] {
  return tablesOf(room)
    .slice(0, MOST_LISTED)
    .map(openTable)
    .filter((table) => typeof table === 'object')
    .map((table) => ({ ...table, ...turnStateOf(room, table) }));
}

export function routeOf(room: Pick<Room, 'code'>, table?: Pick<Table, 'id'>): string {
  return table ? `together/${room.code}/${table.id}` : `together/${room.code}`;
}
