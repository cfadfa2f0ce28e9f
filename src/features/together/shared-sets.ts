import * as v from 'valibot';
import { unpackSet, type Arrival, type ArrivalOptions } from '../../content/sets/arrival.ts';
import { encodeSet } from '../../content/sets/encoding.ts';
import { fileOf, isWhole, makeSetFile } from '../../content/sets/file.ts';
import { visibleMedia } from '../../content/sets/library.ts';
import type { ItemSet } from '../../content/sets/set.ts';
import { excerpt, fail, ok, type Result } from '../../engine/result.ts';
import type { DownloadOptions } from '../../relay/files.ts';
import type { RoomEntry, Room } from '../../relay/room.ts';
import { fingerprint } from '../../engine/hash.ts';

/** The entry `set/ID`, whose file is the packed set. */
const sharedSchema = v.object({
  id: v.string(),
  title: v.pipe(v.string(), v.transform(excerpt)),
  /** The same for two copies with the same items. */
  contents: v.string(),
  /** In a family's room: the member who sent it, and an id for this sending of it. */
  sender: v.optional(v.string()),
  sending: v.optional(v.string()),
});

export type SharedSet = RoomEntry<v.InferOutput<typeof sharedSchema>>;

export function sharedSets(room: Room): SharedSet[] {
  return room.read('set', sharedSchema).reverse();
}

/** Sends a set to the room, unless this device has sent it as it stands. */
export async function sendSet(
  room: Room,
  set: ItemSet,
  from: Pick<SharedSet['value'], 'sender' | 'sending'> = {},
): Promise<Result<void>> {
  const packed = await fileOf(set);
  if (!isWhole(packed)) return fail('sets.problem.stillComing');
  const [name, contents] = [`set/${packed.set.id}`, fingerprint(encodeSet(packed.set))];
  const value = { id: packed.set.id, title: set.title, contents, ...from };
  const sent = sharedSets(room).find((each) => each.device === room.device && each.name === name);
  if (sent?.value.contents === value.contents) return ok(undefined);
  const file = makeSetFile(packed);
  return file.ok ? room.put(name, value, { file: file.value }) : file;
}

/** Whether the player has all of these photos and voices. */
export async function hasMedia(ids: readonly string[]): Promise<boolean> {
  const visible = await visibleMedia();
  return ids.every((id) => visible.has(id));
}

/** Fetches a set and joins it to the player's sets. */
export async function takeSet(
  room: Room,
  shared: SharedSet,
  { ask, ...options }: DownloadOptions & Pick<ArrivalOptions, 'ask'>,
): Promise<Result<Arrival>> {
  const file = await room.download(shared, options);
  return file.ok ? unpackSet(new Uint8Array(file.value), { ask }) : file;
}
