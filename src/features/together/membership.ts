// A player belongs to a room while it is pinned to their home page. The room's list of members is
// updated from the pins.
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { useEffect } from 'preact/hooks';
import * as v from 'valibot';
import { parseRoomCode } from '../../relay/code.ts';
import { forgetRoom, makeRoom, openRoom, thisDevice } from '../../relay/open-rooms.ts';
import type { Room } from '../../relay/room.ts';
import { makeIdentity, openSealed, sealTo } from '../../relay/seal.ts';
import { navigate, path } from '../../platform/navigation.ts';
import { gentle } from '../../data/preferences.ts';
import { player, players, recordsOfPerson } from '../../data/players.ts';
import { today, useDailies } from '../../play/daily/dailies.ts';
import { HOME_GAMES } from '../../play/games.ts';
import { reachedIn } from '../../play/gentle/level.ts';
import { pins, type Pin } from '../../play/pins/records.ts';
import { publishDailies } from './dailies.ts';
import { idAtJoining, membersHere, membersOf, ownId, playerOf, titleOf } from './members.ts';
import type { Profile } from './members.ts';
import { clearTable, routeOf, tablesOf } from './tables.ts';

/** The maker's entry `moved`: the new code, sealed to each device that may follow. */
const movedSchema = v.record(v.string(), v.pipe(v.string(), v.regex(/^([\da-f]{2})+$/)));

export function pinOf(room: Pick<Room, 'code'>): Pin | undefined {
  return pins.current.value.find(({ route }) => route === routeOf(room));
}

function profileIn(room: Room, member: string, person: string): Profile {
  const { name, picture } = player.value;
  const joinedAt = membersOf(room).find(({ id }) => id === member)?.joinedAt ?? Date.now();
  const levels = Object.fromEntries(HOME_GAMES.map(({ id }) => [id, reachedIn(id)]));
  return { name, picture, joinedAt, person, ...(gentle.value && { gentle: levels }) };
}

/** Makes the current player a member, or brings their name and picture up to date. */
export function joinRoom(room: Room): void {
  const { id } = player.peek();
  const identities = recordsOfPerson(id).flatMap(({ key }) => (key ? makeIdentity(hexToBytes(key)) : []));
  for (const identity of identities) room.prove(identity);
  const pin = pinOf(room);
  const person = pin?.person ?? ownId(room);
  // Two players who were joined keep both their seats, and show as one person.
  const own = membersHere(room, id);
  for (const member of own.length > 0 ? own : [ownId(room)]) {
    room.put(`member/${idAtJoining(member)}`, { ...profileIn(room, member, person), keys: identities.map((one) => one.id) });
  }
  const title = titleOf(room);
  if (pin && (pin.title === title || !room.maker.peek())) return;
  pins.put({ player: id, route: routeOf(room), kind: 'room', title, person });
}

export async function makeFamilyRoom(): Promise<void> {
  const { room, release } = await makeRoom('family');
  joinRoom(room);
  navigate(routeOf(room));
  release();
}

export async function leaveRoom(room: Room): Promise<void> {
  pins.delete(player.peek().id, routeOf(room));
  await dropAbsentPlayers(room);
}

/** Takes out this device's players who have left the room or been deleted. */
async function dropAbsentPlayers(room: Room): Promise<void> {
  const pinned = await Promise.all(players.peek().map(({ id }) => pins.get(id, routeOf(room))));
  for (const { id, device } of membersOf(room)) {
    if (device !== room.device || pinned.some((pin) => pin?.player === playerOf(id))) continue;
    for (const kind of ['member', 'dailies', 'reaction']) room.remove(`${kind}/${idAtJoining(id)}`);
  }
}

/** Leaves each room that none of this device's players is in, then deletes the copy of it. */
export async function tidyRooms(): Promise<void> {
  const pinned = await pins.all();
  const isHere = (pin: Pin): boolean => players.peek().some(({ id }) => id === pin.player);
  for (const code of await (await thisDevice()).codes()) {
    const own = pinned.filter(({ route }) => route.includes(code));
    if (own.some(isHere)) continue;
    const { room, release } = await openRoom(code);
    const purpose = room.maker.peek()?.purpose;
    if (purpose === 'family') await dropAbsentPlayers(room);
    const isSending = room.read('player', v.unknown()).some(({ device }) => device === room.device);
    // The maker keeps the `moved` entry, to send it again if the relay loses it.
    const isMoving = room.maker.peek()?.id === room.device && newCodesOf(room);
    const isOurs = purpose === 'family' || purpose === 'player';
    const isIdle = room.delivered.peek() && !isSending && !isMoving && !path.peek().includes(code);
    // A player in Recently deleted may come back to their games.
    if (isOurs && isIdle && own.length === 0) await forgetRoom(room);
    release();
  }
}

/** Once the room has moved: its new code, sealed to each device that may follow. */
export function newCodesOf(room: Room): Readonly<Record<string, string>> | undefined {
  const maker = room.maker.value?.id;
  return room.read('moved', movedSchema).find(({ device }) => device === maker)?.value;
}

/** Moves the room to a new code, and sends that to every device except the one named. */
export async function moveRoomWithout(room: Room, device: string): Promise<void> {
  const { room: next, release } = await makeRoom('family');
  const staying = membersOf(room).filter((member) => member.device !== device);
  const sealed = staying.map((member) => [
    member.device,
    bytesToHex(sealTo(member.device, utf8ToBytes(next.code))),
  ]);
  for (const table of tablesOf(room)) {
    if (table.seats.some(({ member }) => member.startsWith(device))) clearTable(next, table);
  }
  room.put('moved', Object.fromEntries(sealed), { days: 60 });
  release();
}

/** Takes this device's players, games and sets to the room's new code. */
async function followMove(room: Room, sealed: string): Promise<void> {
  const opened = openSealed((await thisDevice()).identity, hexToBytes(sealed));
  const code = typeof opened !== 'string' && parseRoomCode(new TextDecoder().decode(opened));
  if (!code) return;
  const { room: next, release } = await openRoom(code);
  await room.copyTo(next, ['maker', 'moved']);
  const moving = (await pins.all()).filter(({ route }) => route === routeOf(room));
  pins.put(...moving.map((pin) => ({ ...pin, route: routeOf(next) })));
  if (path.peek().includes(room.code)) {
    navigate(path.peek().replace(room.code, code), { replace: true });
  }
  for (const pin of moving) pins.delete(pin.player, pin.route);
  release();
}

/** Keeps a room that is pinned up to date with this player, and follows it if it moves. */
export function useMembership(room: Room): void {
  const { slots } = useDailies();
  const newCodes = newCodesOf(room);
  const isMember = pinOf(room) !== undefined && !newCodes;
  const { id, name, picture } = player.value;
  useEffect(() => {
    if (!isMember) return;
    joinRoom(room);
    void dropAbsentPlayers(room);
  }, [room, isMember, id, name, picture, gentle.value, titleOf(room)]);
  useEffect(() => {
    if (isMember && slots) void publishDailies(room, idAtJoining(ownId(room)), slots, today.peek());
  }, [room, isMember, slots]);
  const sealed = newCodes?.[room.device];
  useEffect(() => void (sealed && followMove(room, sealed)), [room, sealed]);
}
