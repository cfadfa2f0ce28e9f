// A player belongs to a room while it is pinned to their home page. The room's list of members is
// updated from the pins.
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { parseRoomCode } from '../../relay/code.ts';
import { forgetRoom, makeRoom, openRoom, thisDevice } from '../../relay/open-rooms.ts';
import type { Room } from '../../relay/room.ts';
import { openSealed, sealTo } from '../../relay/seal.ts';
import { navigate, path } from '../../platform/navigation.ts';
import { gentle } from '../../data/preferences.ts';
import { keepFirstPlayer, player, players } from '../../data/players.ts';
import { today, useDailies } from '../../play/daily/dailies.ts';
import { HOME_GAMES } from '../../play/games.ts';
import { reachedIn } from '../../play/gentle/level.ts';
import { pins, type Pin } from '../../play/pins/records.ts';
import { publishDailies } from './dailies.ts';
import { membersOf, ownId, publish, titleOf, type Profile } from './members.ts';
import { clearTable, routeOf, tablesOf } from './tables.ts';

/** The maker's entry `moved`: the new code, sealed to each device that may follow. */
const movedSchema = v.record(v.string(), v.pipe(v.string(), v.regex(/^([\da-f]{2})+$/)));

/** Keeps a room open for as long as the component is shown. */
export function useRoom(code: string | undefined): Room | undefined {
  const [room, setRoom] = useState<Room>();
  useLayoutEffect(() => {
    if (code === undefined) return undefined;
    const opening = openRoom(code);
    void opening.then((use) => setRoom(use.room));
    return () => void opening.then(({ release }) => release());
  }, [code]);
  return room?.code === code ? room : undefined;
}

export function pinOf(room: Pick<Room, 'code'>): Pin | undefined {
  return pins.current.value.find(({ route }) => route === routeOf(room));
}

async function everyPlayersPins(): Promise<Pin[]> {
  return (await Promise.all(players.peek().map(({ id }) => pins.all(id)))).flat();
}

function profileIn(room: Room, person: string): Profile {
  const { name, picture } = player.value;
  const joinedAt = membersOf(room).find(({ id }) => id === ownId(room))?.joinedAt ?? Date.now();
  const levels = Object.fromEntries(HOME_GAMES.map(({ id }) => [id, reachedIn(id)]));
  return { name, picture, joinedAt, person, ...(gentle.value && { gentle: levels }) };
}

/** Makes the current player a member, or brings their name and picture up to date. */
export function joinRoom(room: Room): void {
  const { id } = player.peek();
  keepFirstPlayer();
  const pin = pinOf(room);
  const person = pin?.person ?? ownId(room);
  publish(room, `member/${id}`, profileIn(room, person));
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
  const staying = (await everyPlayersPins()).filter(({ route }) => route === routeOf(room));
  for (const member of membersOf(room)) {
    if (member.device !== room.device || staying.some((pin) => pin.player === member.player))
      continue;
    for (const kind of ['member', 'dailies', 'reaction']) room.remove(`${kind}/${member.player}`);
  }
}

/** Leaves each room that none of this device's players is in, then deletes the copy of it. */
export async function tidyRooms(): Promise<void> {
  const routes = (await everyPlayersPins()).map(({ route }) => route);
  for (const code of await (await thisDevice()).codes()) {
    if (routes.some((route) => route.includes(code))) continue;
    const { room, release } = await openRoom(code);
    const purpose = room.maker.peek()?.purpose;
    if (purpose === 'family') await dropAbsentPlayers(room);
    const isSending = room.read('player', v.unknown()).some(({ device }) => device === room.device);
    // The maker keeps the `moved` entry, to send it again if the relay loses it.
    const isMoving = room.maker.peek()?.device === room.device && newCodesOf(room);
    const isOurs = purpose === 'family' || purpose === 'player';
    const isIdle = room.delivered.peek() && !isSending && !isMoving && !path.peek().includes(code);
    if (isOurs && isIdle) await forgetRoom(room);
    release();
  }
}

/** Once the room has moved: its new code, sealed to each device that may follow. */
export function newCodesOf(room: Room): Readonly<Record<string, string>> | undefined {
  const maker = room.maker.value?.device;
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
  const moving = (await everyPlayersPins()).filter(({ route }) => route === routeOf(room));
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
    if (isMember && slots) void publishDailies(room, id, slots, today.peek());
  }, [room, isMember, slots]);
  const sealed = newCodes?.[room.device];
  useEffect(() => void (sealed && followMove(room, sealed)), [room, sealed]);
}
