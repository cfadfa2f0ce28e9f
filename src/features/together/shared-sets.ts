import * as v from 'valibot';
import { storedMediaOf, type ItemSet } from '../../content/sets/set.ts';
import { packSet, unpackSet, type Arrival } from '../../content/sets/transfer.ts';
import { excerpt, ok, type Result } from '../../engine/result.ts';
import type { DownloadOptions } from '../../relay/files.ts';
import type { RoomEntry, Room } from '../../relay/room.ts';
import { fingerprint } from '../../engine/hash.ts';
import { GAME_DAYS } from './turns.ts';

/** The entry `set/ID`, whose file is the packed set. */
const sharedSchema = v.object({
  id: v.string(),
  title: v.pipe(v.string(), v.transform(excerpt)),
  /** The same for two copies with the same items. */
  contents: v.string(),
  /** The ids of its photos and voices. */
  media: v.array(v.string()),
});

export type SharedSet = RoomEntry<v.InferOutput<typeof sharedSchema>>;

export function sharedSets(room: Room): SharedSet[] {
  return room.read('set', sharedSchema).reverse();
}

/** Sends a set to the room, unless this device has sent it as it stands. */
export async function sendSet(room: Room, set: ItemSet): Promise<Result<void>> {
  const name = `set/${set.id}`;
  const { id, title, items } = set;
  const contents = fingerprint([title, items]);
  const value = { id, title, contents, media: items.flatMap(storedMediaOf) };
  const sent = sharedSets(room).find((each) => each.device === room.device && each.name === name);
  if (sent?.value.contents === value.contents) return ok(undefined);
  const file = await packSet(set);
  return file.ok ? room.put(name, value, { file: file.value, days: GAME_DAYS }) : file;
}

/** Fetches a set and joins it to this device's sets. */
export async function takeSet(
  room: Room,
  shared: SharedSet,
  options: DownloadOptions,
): Promise<Result<Arrival>> {
  const file = await room.download(shared, options);
  return file.ok ? unpackSet(new Uint8Array(file.value)) : file;
}
