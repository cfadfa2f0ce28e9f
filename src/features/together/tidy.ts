// Keeps a room the same size however many games are played in it. Only the device that put out a
// table takes it away, and the others follow. So a table is never left with some of its moves gone,
// which would make it look unfinished, even if its device never comes back.
import * as v from 'valibot';
import { readResult } from '../../data/results.ts';
import { dayAt } from '../../platform/dates.ts';
import type { Room, RoomEntry } from '../../relay/room.ts';
import { hasSeenEnding, putDone } from './endings.ts';
import { tidySets } from './family-sets.ts';
import { actsFor, isOut, isOwn } from './members.ts';
import { clearedIn, isAuthors, isUnseen, listTables, partiesTo, type Table } from './tables.ts';
import { resultIdsOf } from './turn-store.ts';

/** The latest finished games stay, so that nobody's ending goes while they look at it. */
const FINISHED_KEPT = 8;
/** The entries whose names go on with a table's id. */
const PARTS = ['moves', 'race', 'left', 'done', 'cleared'];
const anything = v.unknown();

/**
 * The entry `held`, of a device that has taken tables away: the ids of those that it has not. That
 * a table is missing proves nothing, since it may still be on its way to a room's new code.
 */
const heldSchema = v.array(v.string());

function ownEntries(room: Room, kind: string): RoomEntry<unknown>[] {
  return room.read(kind, anything).filter(({ device }) => device === room.device);
}

function tableIdIn({ name }: { readonly name: string }): string {
  return name.split('/')[1] ?? '';
}

function isSeenByAll(room: Room, table: Table): boolean {
  return partiesTo(table).every((one) => isOut(room, one) || hasSeenEnding(room, table, one));
}

function oldTables(room: Room): Table[] {
  return listTables(room)
    .filter(({ isOver }) => isOver)
    .slice(FINISHED_KEPT);
}

function removeOldTables(room: Room): void {
  const old = oldTables(room).filter((table) => isSeenByAll(room, table));
  const unwanted = new Set([...clearedIn(room), ...old.map(({ id }) => id)]);
  const own = ownEntries(room, 'table').map(tableIdIn);
  const gone = own.filter((id) => unwanted.has(id));
  const before = room.read('held', heldSchema).find(({ device }) => device === room.device);
  if (!before && gone.length === 0) return;
  const held = [...new Set([...(before?.value ?? []), ...own])].filter((id) => !gone.includes(id));
  room.put('held', held);
  for (const id of gone) room.remove(`table/${id}`);
}

/** Tells whether a table's host has taken it away. */
function goneIn(room: Room): (id: string) => boolean {
  const tables = new Set(room.read('table', anything).map(tableIdIn));
  const lists = room.read('held', heldSchema);
  return (id) => {
    const hosts = lists.find(({ device }) => isAuthors(device, id));
    return hosts !== undefined && !hosts.value.includes(id) && !tables.has(id);
  };
}

function removeLeftovers(room: Room): void {
  const isGone = goneIn(room);
  for (const entry of PARTS.flatMap((kind) => ownEntries(room, kind))) {
    if (isGone(tableIdIn(entry))) room.remove(entry.name);
  }
}

/** A device of format 2 takes nothing away, so each other device lets go of its old games itself. */
function forgetOlderTables(room: Room): void {
  const names = new Set(room.olderNames());
  if (names.size === 0) return;
  const isSeenHere = (table: Table): boolean =>
    partiesTo(table).every(
      (one) => !actsFor(room, room.device, one) || hasSeenEnding(room, table, one),
    );
  const old = [
    ...oldTables(room)
      .filter(isSeenHere)
      .map(({ id }) => id),
    ...clearedIn(room),
  ];
  const [unwanted, isGone] = [new Set(old.filter((id) => names.has(`table/${id}`))), goneIn(room)];
  room.forgetOlder((name) => {
    const id = tableIdIn({ name });
    return /^(table|moves|race)\//.test(name) && (unwanted.has(id) || isGone(id));
  });
}

function removeOldReactions(room: Room): void {
  for (const { name, at } of ownEntries(room, 'reaction')) {
    if (dayAt(new Date(at)) !== dayAt()) room.remove(name);
  }
}

/** Format 2 noted no sight of an ending. Only a seat in a game of turns has a result to wait for. */
async function markReleasedEndings(room: Room): Promise<void> {
  for (const table of listTables(room)) {
    if (table.rank > 0 || !table.isOver || !isUnseen(room, table)) continue;
    if (room.read(`left/${table.id}`, anything).length > 0) continue;
    const isSeated = table.seats.some(({ member }) => isOwn(room, member));
    const ids = table.kind === 'turns' && isSeated ? resultIdsOf(room, table) : [];
    const isSeen = ids.length === 0 || (await Promise.all(ids.map(readResult))).some(Boolean);
    if (isSeen && isUnseen(room, table)) putDone(room, table.id, { isOver: true });
  }
}

/** Takes back what this device need no longer keep in a room. Call it once the room is caught up. */
export async function tidyTables(room: Room): Promise<void> {
  removeOldTables(room);
  removeLeftovers(room);
  forgetOlderTables(room);
  removeOldReactions(room);
  tidySets(room);
  await markReleasedEndings(room);
}
