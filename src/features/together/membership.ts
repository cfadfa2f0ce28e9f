// A player belongs to a room while it is pinned to their home page. The room's list of members is
// updated from the pins.
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { makeRoom } from '../../relay/open-rooms.ts';
import type { Room } from '../../relay/room.ts';
import { makeIdentity, type Identity } from '../../relay/seal.ts';
import { navigate } from '../../platform/navigation.ts';
import { gentle } from '../../data/preferences.ts';
import { player, players, recordsOfPerson } from '../../data/players.ts';
import { HOME_GAMES } from '../../play/games.ts';
import { reachedIn } from '../../play/gentle/level.ts';
import { pins, type Pin } from '../../play/pins/records.ts';
import { everyMemberOf, idAtJoining, isOut, lastChangeOf, membersHere } from './members.ts';
import { playerOf, removalsIn, titleOf, type Profile } from './members.ts';
import { routeOf } from './tables.ts';

const identities = new Map<string, Identity>();
/** The title that this tab last knew each room by. */
const titles = new WeakMap<Room, string>();

/** The key pairs that a player signs with: one, and one more for each player joined into them. */
export function keysOf(playerId: string): Identity[] {
  const secrets = recordsOfPerson(playerId).flatMap(({ key }) => key ?? []);
  return secrets.sort().map((secret) => {
    const identity =
      identities.get(secret) ?? makeIdentity(sha256(utf8ToBytes(`member/${secret}`)));
    identities.set(secret, identity);
    return identity;
  });
}

export function pinOf(room: Pick<Room, 'code'>): Pin | undefined {
  return pins.current.value.find(({ route }) => route === routeOf(room));
}

function profileOf(room: Room, member: string): Profile | undefined {
  return everyMemberOf(room).find(({ id }) => id === member)?.profile;
}

/** The fields go in one order, so that a profile which has not changed is not written again. */
function putProfile(room: Room, member: string, changes: Partial<Profile>): void {
  const profile = {
    name: '',
    picture: '',
    joinedAt: Date.now(),
    ...profileOf(room, member),
    ...changes,
  };
  const sorted = Object.entries(profile).sort(([a], [b]) => (a < b ? -1 : 1));
  room.put(`member/${idAtJoining(member)}`, Object.fromEntries(sorted));
}

function enter(room: Room, member: string, changes: Partial<Profile> = {}): void {
  const change = lastChangeOf(room, member) + Number(isOut(room, member));
  putProfile(room, member, { hasLeft: undefined, change, ...changes });
}

/** Brings the current player's name, picture and keys up to date, and enrols a device that is new. */
export function keepMember(room: Room): void {
  const { id, name, picture } = player.value;
  const [pin, keys] = [pinOf(room), keysOf(id)];
  const levels = Object.fromEntries(HOME_GAMES.map((game) => [game.id, reachedIn(game.id)]));
  for (const key of keys) room.prove(key);
  // Two players who were joined keep both their seats, and show as one person.
  for (const member of membersHere(room, id)) {
    const known = profileOf(room, member);
    const all = [...new Set([...(known?.keys ?? []), ...keys.map((key) => key.id)])];
    const looks = { name, picture, gentle: gentle.value ? levels : undefined };
    // It enters only once its keys have shown who it is, and so whether that person is in.
    const first = !known && { hasLeft: true as const };
    putProfile(room, member, {
      ...looks,
      ...first,
      keys: all,
      person: pin?.person ?? known?.person,
    });
    if (!known || known.hasLeft) enter(room, member);
  }
  const title = titleOf(room);
  if (pin && !room.maker.peek()) return;
  // A linked device may know the room by another name, and the two must not take turns to write it.
  const isNew = title !== titles.get(room);
  titles.set(room, title);
  if (pin && (pin.title === title || !isNew)) return;
  pins.put({ ...pin, player: id, route: routeOf(room), kind: 'room', title });
}

/** Makes the current player a member. Whoever has been given the code again may come back. */
export function joinRoom(room: Room): void {
  keepMember(room);
  for (const member of membersHere(room, player.peek().id)) {
    const readmits = [...(profileOf(room, member)?.readmits ?? []), ...removalsIn(room, member)];
    enter(room, member, readmits.length > 0 ? { readmits } : {});
  }
}

export async function makeFamilyRoom(): Promise<void> {
  const key = keysOf(player.peek().id)[0]?.id;
  const { room, release } = await makeRoom({ purpose: 'family', key });
  joinRoom(room);
  navigate(routeOf(room));
  release();
}

function markLeft(room: Room, member: string, changes: Partial<Profile> = {}): void {
  if (!profileOf(room, member)) return;
  putProfile(room, member, { hasLeft: true, picture: '', gentle: undefined, ...changes });
  for (const kind of ['dailies', 'reaction']) room.remove(`${kind}/${idAtJoining(member)}`);
}

/** The person leaves, on all of their devices. */
export function leaveRoom(room: Room): void {
  const { id } = player.peek();
  pins.delete(id, routeOf(room));
  for (const member of membersHere(room, id)) {
    markLeft(room, member, { change: lastChangeOf(room, member) + 1 });
  }
}

/** Takes out this device's members whose player has been deleted, or has the room pinned no longer. */
export function dropAbsentPlayers(room: Room, pinned: readonly Pin[]): void {
  const present = pinned.filter((pin) => players.peek().some(({ id }) => id === pin.player));
  for (const { id, device, hasLeft } of everyMemberOf(room)) {
    const isPinned = present.some((pin) => pin.player === playerOf(id));
    if (device === room.device && !hasLeft && !isPinned) markLeft(room, id);
  }
}
