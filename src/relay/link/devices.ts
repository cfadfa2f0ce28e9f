// The list of a player's devices, and the change of key that leaves one out. Each device writes the
// whole list, so that it outlasts a wiped relay and the erasing of a device's part.
import * as v from 'valibot';
import { DAY_MILLIS } from '../../engine/day.ts';
import { makeLinkKey, parseLinkKey } from '../code.ts';
import type { Room } from '../room.ts';
import { openSealedText, sealTextTo, type Identity } from '../seal.ts';
import { seenBy } from './entries.ts';

export const MOST_DEVICES = 10;
export const MOST_DEVICE_NAME_LENGTH = 40;

const idSchema = v.pipe(v.string(), v.regex(/^[\da-f]{64}$/));

const listedSchema = v.object({
  id: idSchema,
  name: v.pipe(
    v.string(),
    v.transform((name) => [...name].slice(0, MOST_DEVICE_NAME_LENGTH).join('')),
  ),
  /** Rises each time that it is linked or renamed. The highest stands. */
  turn: v.number(),
  hasLeft: v.optional(v.boolean()),
  /** When it last had everything, by its own date. */
  upToDateAt: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15))),
});

/** The entry `moved`: who stays, each with the new key sealed to them. */
const noticeSchema = v.object({
  removed: v.array(v.string()),
  devices: v.array(v.object({ ...listedSchema.entries, key: v.string() })),
});

export type Listed = v.InferOutput<typeof listedSchema>;

/** Every device that has been linked under this key, with those that have left. */
export function everyDeviceIn(room: Room): Listed[] {
  const copies = room.read('device', listedSchema).map(({ value }) => value);
  copies.sort(
    (a, b) =>
      a.turn - b.turn ||
      Number(a.hasLeft ?? false) - Number(b.hasLeft ?? false) ||
      (a.upToDateAt ?? 0) - (b.upToDateAt ?? 0),
  );
  const latest = [...new Map(copies.map((one) => [one.id, one])).values()];
  return latest
    .map((one) => {
      const own = v.safeParse(listedSchema, { ...one, upToDateAt: seenBy(room, one.id)?.at });
      return own.success && own.output.upToDateAt !== undefined ? own.output : one;
    })
    .sort((a, b) => (a.id < b.id ? -1 : 1));
}

export function devicesIn(room: Room): Listed[] {
  return everyDeviceIn(room).filter(({ hasLeft }) => !hasLeft);
}

export function list(room: Room, device: Listed): void {
  room.put(`device/${device.id}`, device);
}

/** Brings this device's copy of the list up to date. A time is copied only once it is a day out. */
export function copyList(room: Room): void {
  const own = room.read('device', listedSchema).filter(({ device }) => device === room.device);
  for (const one of everyDeviceIn(room)) {
    const copy = own.find(({ value }) => value.id === one.id)?.value;
    const isSame = copy?.turn === one.turn && copy.hasLeft === one.hasLeft;
    const isRecent = Math.abs((one.upToDateAt ?? 0) - (copy?.upToDateAt ?? 0)) < DAY_MILLIS;
    if (!isSame || (!isRecent && one.id !== room.device)) list(room, one);
  }
}

/** The devices that have changed the key. */
export function moversOf(room: Room): string[] {
  return room.read('moved', noticeSchema).map(({ device }) => device);
}

/** Leaves nothing of this device's in the room but a new key, sealed to each device that stays. */
export function changeKey(room: Room, removed: readonly string[]): void {
  const key = makeLinkKey();
  const staying = devicesIn(room).filter(({ id }) => !removed.includes(id));
  room.removeAllBut();
  room.put('moved', {
    removed,
    devices: staying.map((one) => ({ ...one, key: sealTextTo(one.id, key) })),
  });
}

export interface NewKey {
  readonly key: string;
  readonly isOwn: boolean;
  readonly devices: readonly Listed[];
}

/**
 * The keys that this device may follow to, and all the devices that have been removed. There are
 * two only if two devices changed it in the same moment. A removed device's change counts for nothing.
 */
export function newKeysIn(room: Room, identity: Identity): { keys: NewKey[]; removed: string[] } {
  const notices = room.read('moved', noticeSchema);
  const removed = notices.flatMap(({ value }) => value.removed);
  const heeded = notices.filter(({ device }) => !removed.includes(device));
  const keys = heeded.flatMap(({ device, value }) => {
    const sealed = value.devices.find(({ id }) => id === identity.id)?.key;
    const parsed = parseLinkKey(openSealedText(identity, sealed) ?? '');
    const devices = value.devices.map((one) => v.parse(listedSchema, one));
    return typeof parsed === 'object' ? { ...parsed, devices, isOwn: device === identity.id } : [];
  });
  return { keys, removed: heeded.flatMap(({ value }) => value.removed) };
}
