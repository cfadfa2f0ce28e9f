// What each device writes in the room of a player's linked devices.
//
//     player         the player's own records, and their joins
//     page/…         a file of their other records
//     record/…       a record that has changed since its page was written
//     media/NAME     a photo or a voice, as a file
//     feed           how far down its change feed all of that goes
//     seen           how far it has taken in each other device's
//     device/ID      the list of devices
//     moved          the new key, once a device has been removed
import * as v from 'valibot';
import { kindOf } from '../../data/declarations.ts';
import { admitted } from '../../data/feed.ts';
import { isBinned, isLive, mergeRecords, renewed } from '../../data/stored-record.ts';
import type { StoredRecord } from '../../data/stored-record.ts';
import type { Room, RoomEntry } from '../room.ts';

/** A device with nothing new says again that it is up to date after this long. */
const UP_TO_DATE_MILLIS = 3_600_000;

const keyPart = v.union([v.string(), v.number()]);

/** `apply` checks the rest, against the record's own declaration. */
export const recordSchema = v.looseObject({
  key: v.tupleWithRest([v.string(), v.string()], keyPart),
}) as unknown as v.GenericSchema<unknown, StoredRecord>;

export const recordsSchema = v.array(recordSchema);

export const pageSchema = v.object({
  lane: v.string(),
  from: v.array(keyPart),
  /** How far its author's feed went when it last changed. */
  cursor: v.number(),
});

const feedSchema = v.object({
  format: v.number(),
  /** The id that the player went by when the pages were written. '' until all of them have been. */
  owner: v.string(),
  cursor: v.number(),
  /** The pages hold every change up to this cursor. */
  folded: v.number(),
  /** The cursor of the last time that something was deleted for good. */
  purged: v.number(),
});

const seenSchema = v.object({
  /** When it last had everything, by its own date. */
  at: v.optional(v.number()),
  /** Photos or voices that the relay offers have yet to reach it. */
  isLacking: v.optional(v.boolean()),
  /** By the start of each other device's id. */
  cursors: v.record(v.string(), v.number()),
});

export const presentSchema = v.literal(true);

export type Feed = v.InferOutput<typeof feedSchema>;
export type Seen = v.InferOutput<typeof seenSchema>;
export type PageEntry = RoomEntry<v.InferOutput<typeof pageSchema>>;

/** A cursor's key in `seen`. Every connection fetches that entry, so it is kept short. */
export function shortId(device: string): string {
  return device.slice(0, 10);
}

export function entriesOf<T>(
  room: Room,
  device: string,
  name: string,
  schema: v.GenericSchema<unknown, T>,
): RoomEntry<T>[] {
  return room.read(name, schema).filter((entry) => entry.device === device);
}

export function feedOf(room: Room, device: string): Feed | undefined {
  return entriesOf(room, device, 'feed', feedSchema)[0]?.value;
}

export function seenBy(room: Room, device: string): Seen | undefined {
  return entriesOf(room, device, 'seen', seenSchema)[0]?.value;
}

/** Whether this device's own `seen` is due to be written again. */
export function isSeenOld(room: Room): boolean {
  return Math.abs(Date.now() - (seenBy(room, room.device)?.at ?? 0)) > UP_TO_DATE_MILLIS;
}

/** How far one device has taken in another's feed. */
export function cursorSeen(room: Room, by: string, of: string): number {
  return seenBy(room, by)?.cursors[shortId(of)] ?? 0;
}

/**
 * The player's own records and their joins, as all the devices have them. One who waits in Recently
 * deleted is given as restored, since a recovery sheet may be all that is left.
 */
export function playerIn(room: Room): StoredRecord[] {
  const all = room.read('player', recordsSchema).flatMap(({ value }) => value);
  const merged = new Map<string, StoredRecord>();
  for (const copy of all.flatMap((one) => admitted(one) ?? [])) {
    const name = String(copy.key);
    merged.set(name, mergeRecords(merged.get(name), copy, kindOf(copy.key).merge));
  }
  const records = [...merged.values()];
  const isHere = records.some((one) => one.key[0] === 'players' && isLive(one));
  const restored = (one: StoredRecord): StoredRecord => renewed(one, kindOf(one.key).merge);
  return isHere ? records : records.map((one) => (isBinned(one) ? restored(one) : one));
}
