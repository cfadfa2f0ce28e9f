// Removing someone. The maker moves the room to a new code, and seals the way there to everyone else.
import { signal } from '@preact/signals';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { newId } from '../../platform/chance.ts';
import { navigate, path } from '../../platform/navigation.ts';
import { players } from '../../data/players.ts';
import { makeRoomCode, parseRoomCode } from '../../relay/code.ts';
import { makeRoom, openRoom, thisDevice, type RoomUse } from '../../relay/open-rooms.ts';
import type { Room, RoomEntry } from '../../relay/room.ts';
import { digestOf, openSealedText, sealTextTo, sign, type Identity } from '../../relay/seal.ts';
import { pins } from '../../play/pins/records.ts';
import { actingFor, deviceOf, everyMemberOf, makersOf, membersHere } from './members.ts';
import { membersOf, ownId, playerOf, removalsIn, type Member } from './members.ts';
import { keysOf } from './membership.ts';
import { routeOf } from './tables.ts';

/** By a player's key, or the id of a device that has shown none. */
const sealedSchema = v.record(v.string(), v.string());

/** The maker's entry `move/FROM`. FROM and `to` are the digests of the two codes. */
const moveSchema = v.object({
  to: v.string(),
  /** The removals that it carries out. */
  without: v.array(v.string()),
  /** What makes the new code: the maker's key and a salt. */
  sealed: sealedSchema,
});

type Move = RoomEntry<v.InferOutput<typeof moveSchema>>;

/** The rooms that this tab is bringing its players to. Their pins come last. */
export const arrivingAt = signal<readonly Room[]>([]);

function markOf(code: string): string {
  return digestOf(utf8ToBytes(code));
}

function movesIn(room: Room): Move[] {
  const devices = makersOf(room).map(deviceOf);
  return room.read('move', moveSchema).filter(({ device }) => devices.includes(device));
}

function movesAway(room: Room): Move[] {
  const away = movesIn(room).filter(({ name }) => name === `move/${markOf(room.code)}`);
  return away.sort((a, b) => (a.value.to < b.value.to ? -1 : 1));
}

function movesHere(room: Room): Move[] {
  return movesIn(room).filter(({ value }) => value.to === markOf(room.code));
}

/** Format 2's entry `moved`: the new code, sealed to each device that may follow. */
function olderMove(room: Room): RoomEntry<Record<string, string>> | undefined {
  return room.read('moved', sealedSchema).find(({ device }) => device === room.maker.value?.id);
}

export function hasMoved(room: Room): boolean {
  return movesAway(room).length > 0 || olderMove(room) !== undefined;
}

/** This device keeps the old room, to show the way again if the relay loses it. */
export function showsTheWay(room: Room): boolean {
  return [...movesAway(room), olderMove(room)].some((move) => move?.device === room.device);
}

export function isMaker(room: Room): boolean {
  return makersOf(room).includes(ownId(room));
}

/** Those whom the maker can remove, one for each person. */
export function removableIn(room: Room): Member[] {
  const others = membersOf(room).filter(({ id }) => !makersOf(room).includes(id));
  return [...new Map(others.map((member) => [member.person, member])).values()];
}

export function removePerson(room: Room, { person }: Member): void {
  const members = everyMemberOf(room).filter((one) => one.person === person);
  const ids = members.flatMap(({ id }) => (makersOf(room).includes(id) ? [] : id));
  room.put(`removed/${newId()}`, ids);
}

/** The removals whose people may still know this code. */
function removalsToCarryOut(room: Room): string[] {
  const here = movesHere(room);
  const isDone = (name: string): boolean =>
    here.length > 0 && here.every(({ value }) => value.without.includes(name));
  return removalsIn(room).filter((name) => !isDone(name));
}

/** Those who have been removed, until the relay has the news. */
export function waitingRemovals(room: Room): Member[] {
  const isTold = movesAway(room).some(({ delivered }) => delivered);
  const waiting = isTold ? [] : removalsToCarryOut(room);
  const members = everyMemberOf(room).filter(({ id }) =>
    removalsIn(room, id).some((name) => waiting.includes(name)),
  );
  return [...new Map(members.map((member) => [member.person, member])).values()];
}

/**
 * The devices that a move of format 2 let in, but for those of anyone removed since. Only the room
 * that it left says so, which the device that made this one has kept.
 */
async function letInByOlderMove(room: Room): Promise<string[]> {
  if (room.maker.value?.id !== room.device) return [];
  const device = await thisDevice();
  for (const code of (await device.codes()).filter(parseRoomCode)) {
    const { room: former, release } = await openRoom(code);
    const sealed = olderMove(former)?.value ?? {};
    const members = everyMemberOf(former);
    release();
    if (openSealedText(device.identity, sealed[room.device]) !== room.code) continue;
    const out = members.filter(({ id }) => removalsIn(room, id).length > 0);
    const staying = members.filter(({ person }) => !out.some((one) => one.person === person));
    return staying.map((one) => one.device).filter((id) => id in sealed);
  }
  return [];
}

/** With whoever was let in at the last move and has not been heard from, since they may be away. */
function recipientsIn(room: Room, letIn: readonly string[]): string[] {
  const idsOf = ({ keys, device }: Member): string[] => (keys.length > 0 ? keys : [device]);
  const known = everyMemberOf(room).flatMap(({ keys, device }) => [...keys, device]);
  const earlier = [...letIn, ...movesHere(room).flatMap(({ value }) => Object.keys(value.sealed))];
  const all = [...membersOf(room).flatMap(idsOf), ...earlier.filter((id) => !known.includes(id))];
  return [...new Set(all)];
}

/** The maker's key on this device, whoever is playing. */
function makersKey(room: Room): Identity | undefined {
  const here = makersOf(room).filter((member) => deviceOf(member) === room.device);
  const keys = here.flatMap((member) => keysOf(playerOf(member)));
  return keys.find(({ id }) => id === room.maker.value?.id) ?? keys[0];
}

/**
 * Call it once caught up, so that nobody who has joined meanwhile is left behind. The salt comes
 * from the maker's key, so two of their devices that move the room at once move it to one place.
 */
export async function carryOutRemovals(room: Room): Promise<void> {
  const key = makersKey(room);
  const isDue = (): boolean => !hasMoved(room) && removalsToCarryOut(room).length > 0;
  if (!key || !isDue()) return;
  const letIn = await letInByOlderMove(room);
  if (!isDue()) return;
  const salt = bytesToHex(sign(key, utf8ToBytes(`move/${room.code}`)).subarray(0, 16));
  const sealed = recipientsIn(room, letIn).map((id) => [id, sealTextTo(id, `${key.id}/${salt}`)]);
  room.put(`move/${markOf(room.code)}`, {
    to: markOf(makeRoomCode(key.id, salt)),
    without: removalsIn(room),
    sealed: Object.fromEntries(sealed) as unknown,
  });
}

/** What a move says to one of this device's players, if they may follow it. */
function wayFor(room: Room, playerId: string, device: Identity): string | undefined {
  const [first] = movesAway(room);
  const moves = movesAway(room).filter(({ value }) => value.to === first?.value.to);
  const lists = [...moves.map(({ value }) => value.sealed), olderMove(room)?.value ?? {}];
  const members = membersHere(room, playerId).flatMap((member) => actingFor(room, member));
  if (members.some((member) => removalsIn(room, member).length > 0)) return undefined;
  return [...keysOf(playerId), device]
    .flatMap((key) => lists.map((sealed) => openSealedText(key, sealed[key.id])))
    .find(Boolean);
}

/** Whether a player has been left behind by the room's move. */
export function isLeftBehind(room: Room, playerId: string): boolean {
  const ids = [room.device, ...keysOf(playerId).map(({ id }) => id)];
  const lists = [...movesAway(room).map(({ value }) => value.sealed), olderMove(room)?.value ?? {}];
  const isNamed = lists.some((sealed) => ids.some((id) => id in sealed));
  const isRemoved = membersHere(room, playerId).some((id) => removalsIn(room, id).length > 0);
  return hasMoved(room) && (!isNamed || isRemoved);
}

/** For a player who has been invited back: the room's earlier codes go from their home page. */
export function unpinEarlierCodes(room: Room): void {
  const earlier = movesIn(room).map(({ name }) => name);
  for (const { player, route } of pins.current.peek()) {
    const code = parseRoomCode(`#/${route}`);
    const isEarlier = code && code !== room.code && earlier.includes(`move/${markOf(code)}`);
    if (isEarlier) pins.delete(player, route);
  }
}

function openNext(way: string): Promise<RoomUse> | undefined {
  const [key, salt] = way.split('/');
  if (salt) return makeRoom({ purpose: 'family', key, salt });
  const code = parseRoomCode(way);
  return code === undefined ? undefined : openRoom(code);
}

/** Takes this device's games and sets, and these of its players, to the room's new code. */
async function bring(room: Room, next: Room, playerIds: readonly string[]): Promise<void> {
  const pinned = (await pins.all()).filter(({ route }) => route === routeOf(room));
  const moving = pinned.filter((pin) => playerIds.includes(pin.player));
  // An old link opens a room that was followed long ago, and may hold things since taken back.
  if (moving.length > 0 || room.hasWritten) {
    await room.moveTo(next, { withOthers: olderMove(room) === undefined });
  }
  if (showsTheWay(room)) await next.comesFrom(room.code);
  pins.put(...moving.map((pin) => ({ ...pin, route: routeOf(next) })));
  if (path.peek().includes(room.code) && playerIds.includes(playerOf(ownId(room)))) {
    navigate(path.peek().replace(room.code, next.code), { replace: true });
  }
  for (const pin of moving) pins.delete(pin.player, pin.route);
}

/** Follows the room's move with each player who may, once the relay has it. */
export async function followMove(room: Room): Promise<void> {
  if (movesAway(room).some(({ delivered }) => !delivered)) return;
  const { identity } = await thisDevice();
  const ways = new Map(players.peek().map(({ id }) => [id, wayFor(room, id, identity)]));
  const way = [...ways.values()].find(Boolean);
  const use = way === undefined ? undefined : await openNext(way);
  if (!use) return;
  const following = [...ways.keys()].filter((id) => ways.get(id));
  arrivingAt.value = [...arrivingAt.peek(), use.room];
  await bring(room, use.room, following).finally(() => {
    arrivingAt.value = arrivingAt.peek().filter((one) => one !== use.room);
    use.release();
  });
}
