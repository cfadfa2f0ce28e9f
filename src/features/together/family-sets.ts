// In a family's room a set is its sender's on all their devices, though only one can remove it.
import * as v from 'valibot';
import { travellingId } from '../../content/sets/encoding.ts';
import type { ItemSet } from '../../content/sets/set.ts';
import { fingerprint } from '../../engine/hash.ts';
import type { Result } from '../../engine/result.ts';
import { newId } from '../../platform/chance.ts';
import type { Room } from '../../relay/room.ts';
import { actsFor, everyMemberOf, isOwn, ownId } from './members.ts';
import { sendSet, sharedSets, type SharedSet } from './shared-sets.ts';

/** The entry `withdrawn/SENDING`: its sender took a set back on another of their devices. */
const withdrawnSchema = v.literal(true);

function withdrawalOf({ device, value }: SharedSet): string {
  return `withdrawn/${fingerprint([device, value.id, value.sending ?? value.contents])}`;
}

/** Format 2 did not say which of a device's players sent a set. */
export function senderOf(room: Room, { device, value }: SharedSet): string {
  const onDevice = everyMemberOf(room).filter((member) => member.device === device);
  return (onDevice.find(({ id }) => id === value.sender) ?? onDevice[0])?.id ?? '';
}

function isWithdrawn(room: Room, shared: SharedSet): boolean {
  return room
    .read(withdrawalOf(shared), withdrawnSchema)
    .some(({ device }) => actsFor(room, device, senderOf(room, shared)));
}

export function familySets(room: Room): SharedSet[] {
  return sharedSets(room).filter((shared) => !isWithdrawn(room, shared));
}

/** It takes the place of a copy that this player sent from another device. */
export async function sendOwnSet(room: Room, set: ItemSet): Promise<Result<void>> {
  tidySets(room);
  const sent = await sendSet(room, set, { sender: ownId(room), sending: newId() });
  for (const shared of sent.ok ? familySets(room) : []) {
    const isCopy = shared.device !== room.device && shared.value.id === travellingId(set);
    if (isCopy && isOwnSet(room, shared)) takeBack(room, shared);
  }
  return sent;
}

export function isOwnSet(room: Room, shared: SharedSet): boolean {
  return shared.device === room.device || isOwn(room, senderOf(room, shared));
}

export function takeBack(room: Room, shared: SharedSet): void {
  if (shared.device === room.device) room.remove(shared.name);
  else room.put(withdrawalOf(shared), true);
}

/** Removes the sets that were taken back elsewhere, and the withdrawals that have done their work. */
export function tidySets(room: Room): void {
  const all = sharedSets(room);
  for (const shared of all) {
    if (shared.device === room.device && isWithdrawn(room, shared)) room.remove(shared.name);
  }
  for (const { device, name } of room.read('withdrawn', withdrawnSchema)) {
    if (device === room.device && !all.map(withdrawalOf).includes(name)) room.remove(name);
  }
}
