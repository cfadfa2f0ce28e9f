// A table carries the photos and voices of its own deal, so it does not depend on any set that has
// been sent to the room.
import { takeCopy } from '../../content/sets/arrival.ts';
import type { SetCopy } from '../../content/sets/encoding.ts';
import { packSet, parseSetFile } from '../../content/sets/file.ts';
import { readSet, visibleMedia, type OwnSet } from '../../content/sets/library.ts';
import { setOfCopy } from '../../content/sets/recognise.ts';
import { storedMediaId, storedMediaOf, type ItemSet } from '../../content/sets/set.ts';
import { ok, type Result } from '../../engine/result.ts';
import { newId } from '../../platform/chance.ts';
import type { DownloadOptions } from '../../relay/files.ts';
import type { Room, RoomEntry } from '../../relay/room.ts';
import { deviceOf } from './members.ts';
import { sharedSets } from './shared-sets.ts';
import { tableSchema, type Table } from './tables.ts';

/** The ids of the photos and voices that a setup names. */
function mediaIn(setup: unknown): string[] {
  const refs = JSON.stringify(setup).match(/(photo:\d+|voice):[a-z\d]+/g) ?? [];
  return refs.flatMap((ref) => storedMediaId(ref) ?? []);
}

function itemsWith<Item extends ItemSet['items'][number]>(
  items: readonly Item[],
  media: readonly string[],
): Item[] {
  return items.filter((item) => storedMediaOf(item).some((id) => media.includes(id)));
}

/** A file of just the items whose photos or voices a deal uses, if it uses any. */
export async function packDeal(
  set: ItemSet,
  setup: unknown,
): Promise<Result<Uint8Array | undefined>> {
  const used = { ...set, items: itemsWith(set.items, mediaIn(setup)), removed: new Map() };
  return used.items.length > 0 ? packSet(used) : ok(undefined);
}

/** Before a set is taken back, gives this device's tables of format 2 what they need of it. */
export async function keepMediaOf(room: Room, setId: string): Promise<void> {
  const set = await readSet(setId);
  for (const { device, name, value } of room.read('table', tableSchema)) {
    if (!set || device !== room.device || value.set !== setId || value.hasFile) continue;
    const file = await packDeal(set, value.setup);
    if (file.ok && file.value) room.put(name, { ...value, hasFile: true }, { file: file.value });
  }
}

export async function missingMedia(table: Table): Promise<string[]> {
  if (table.set === undefined) return [];
  const visible = await visibleMedia();
  return mediaIn(table.setup).filter((id) => !visible.has(id));
}

/** The entry whose file has a table's photos and voices, if the room still holds one. */
export function mediaEntryOf(room: Room, table: Table): RoomEntry<unknown> | undefined {
  const isHosts = ({ device }: RoomEntry<unknown>): boolean => device === deviceOf(table.host);
  const own = room.read(`table/${table.id}`, tableSchema).find((one) => one.value.hasFile);
  return own ?? sharedSets(room).find((one) => isHosts(one) && one.value.id === table.set);
}

/** A copy that can only add to the player's own. An item that they have otherwise comes beside it. */
function beside(own: OwnSet, copy: SetCopy): SetCopy {
  const taken = new Set([
    ...own.removed.keys(),
    ...own.items.flatMap(({ id, alias }) => [id, alias]),
  ]);
  const items = copy.items.map((item) => (taken.has(item.id) ? { ...item, id: newId() } : item));
  const { id, title, language } = own.head;
  return { ...copy, id, title, language, times: {}, items };
}

/** Adds the items with these photos and voices to the player's sets, and changes nothing there. */
export async function takeMedia(
  room: Room,
  entry: RoomEntry<unknown>,
  missing: readonly string[],
  options: DownloadOptions = {},
): Promise<Result<unknown>> {
  const bytes = await room.download(entry, options);
  const file = bytes.ok
    ? await parseSetFile(new File([new Uint8Array(bytes.value)], 'set'))
    : bytes;
  if (!file.ok) return file;
  const { set, media } = file.value;
  const copy = { ...set, items: itemsWith(set.items, missing), removed: {} };
  const own = await setOfCopy(copy);
  return takeCopy({ set: own ? beside(own, copy) : copy, media });
}
