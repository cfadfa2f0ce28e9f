// A table is one game in a room: played in turns, or as a race on one deal.
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import type { Game } from '../../games/contract.ts';
import type { Room } from '../../relay/room.ts';
import { gameCalled } from '../../play/games.ts';
import {
  hasSeenEnding,
  isHidden,
  isKnownOver,
  putDone,
  rankOfEnding,
  rankSchema,
} from './endings.ts';
import { actingFor, deviceOf, isOwn, nameSchema } from './members.ts';
import { readRacers } from './race.ts';
import { readTurns, type TurnGame } from './turns.ts';

/** The entry `table/ID`. ID starts as its author's device id does, so no other device can claim it. */
export const tableSchema = v.object({
  game: v.string(),
  kind: v.picklist(['turns', 'race']),
  setup: v.unknown(),
  seats: v.pipe(v.array(v.object({ member: v.string(), name: nameSchema })), v.minLength(1)),
  /** The member who started it. Where they set a secret, they have no seat. */
  host: v.string(),
  /** The set whose photos or voices the deal needs. */
  set: v.optional(v.string()),
  /** The entry's file holds them. In format 2 they were only in the set that the host had sent. */
  hasFile: v.optional(v.boolean()),
  /** What the host chose, for Play again: a place in `presets`, a set's id, the helped members. */
  choices: v.optional(
    v.object({ size: v.number(), set: v.optional(v.string()), helped: v.array(v.string()) }),
  ),
  startedAt: v.number(),
  rank: rankSchema,
});

export const TABLE_PREFIX_LENGTH = 12;
const MOST_FINISHED = 3;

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

export type ListedTable = Table & TurnState;

export function isAuthors(device: string, id: string): boolean {
  return /^\w+$/.test(id) && id.startsWith(device.slice(0, TABLE_PREFIX_LENGTH));
}

/** In format 2, the entry `cleared/ID` took a game away from everyone. */
export function clearedIn(room: Room): Set<string> {
  const entries = room.read('cleared', v.literal(true));
  return new Set(entries.map(({ name }) => name.slice('cleared/'.length)));
}

function rankOf(room: Room, { id, rank }: Table): number {
  return Math.max(rank, rankOfEnding(room, id));
}

/** The game that began or ended last comes first. */
export function tablesOf(room: Room): Table[] {
  const cleared = clearedIn(room);
  return room
    .read('table', tableSchema)
    .flatMap(({ device, name, value }) => {
      const id = name.slice('table/'.length);
      const isKnown = gameCalled(value.game) !== undefined;
      return isAuthors(device, id) && isKnown && !cleared.has(id) ? [{ ...value, id }] : [];
    })
    .map((table) => ({ table, rank: rankOf(room, table) }))
    .sort((a, b) => b.rank - a.rank || b.table.startedAt - a.table.startedAt)
    .map(({ table }) => table);
}

export function nextRank(room: Room): number {
  const [latest] = tablesOf(room);
  return (latest ? rankOf(room, latest) : 0) + 1;
}

const definitions = signal<ReadonlyMap<string, Game>>(new Map());
const requested = new Set<string>();

/** `undefined` while its game's code is being fetched, and `refused` if its setup is not legal. */
export function openTable(room: Room, table: Table): OpenTable | 'refused' | undefined {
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
  const devices = (): string[][] =>
    table.seats.map(({ member }) => actingFor(room, member).map(deviceOf));
  return setup.ok ? { ...table, definition, rules, setup: setup.value, devices } : 'refused';
}

function awaitedAt(room: Room, table: OpenTable): Table['seats'] {
  if (table.kind === 'race') {
    return readRacers(room, table).filter(({ score, hasLeft }) => !score && !hasLeft);
  }
  const { awaited } = readTurns(room, table);
  return table.seats.filter((_, seat) => seat === awaited);
}

export function turnStateOf(room: Room, table: OpenTable): TurnState {
  const awaited = awaitedAt(room, table);
  const isMyTurn = awaited.some(({ member }) => isOwn(room, member));
  return { awaited, isMyTurn, isOver: awaited.length === 0 };
}

function listed(room: Room, table: Table): ListedTable[] {
  if (isKnownOver(room, table.id))
    return [{ ...table, isOver: true, awaited: [], isMyTurn: false }];
  const open = openTable(room, table);
  return typeof open === 'object' ? [{ ...table, ...turnStateOf(room, open) }] : [];
}

const lists = new WeakMap<Room, ReadonlySignal<readonly ListedTable[]>>();

/** Every table, in the order of `tablesOf`, with whom it waits for. */
export function listTables(room: Room): readonly ListedTable[] {
  const list =
    lists.get(room) ?? computed(() => tablesOf(room).flatMap((table) => listed(room, table)));
  lists.set(room, list);
  return list.value;
}

/** How many games wait for the current player. */
export function waitingTurns(room: Room): number {
  return listTables(room).filter(({ isMyTurn }) => isMyTurn).length;
}

/** The members who sit at a table, and the one who set its secret. */
export function partiesTo({ host, seats }: Table): string[] {
  return [...new Set([...seats.map(({ member }) => member), host])];
}

/** Whether the current player has a part in a game, and has yet to see how it ended for them. */
export function isUnseen(room: Room, table: Table): boolean {
  return partiesTo(table).some((one) => isOwn(room, one) && !hasSeenEnding(room, table, one));
}

/** What waits for this player, every other unfinished game, and the latest finished ones. */
export function shownTables(room: Room): ListedTable[] {
  const all = listTables(room);
  const finished = all.filter(({ isOver }) => isOver);
  const unseen = finished.filter((table) => isUnseen(room, table));
  const seen = finished.filter((table) => !unseen.includes(table)).slice(0, MOST_FINISHED);
  return [
    ...all.filter(({ isMyTurn }) => isMyTurn),
    ...unseen,
    ...all.filter(({ isMyTurn, isOver }) => !isMyTurn && !isOver),
    ...seen.filter(({ id }) => !isHidden(room, id)),
  ];
}

export function markSeen(room: Room, table: OpenTable): void {
  if (!partiesTo(table).some((one) => isOwn(room, one))) return;
  const { isOver } = turnStateOf(room, table);
  putDone(room, table.id, { isOver, rank: isUnseen(room, table) ? nextRank(room) : 0 });
}

export function routeOf(room: Pick<Room, 'code'>, table?: Pick<Table, 'id'>): string {
  return table ? `together/${room.code}/${table.id}` : `together/${room.code}`;
}
