// Joins a copy of a set, from a link, a file or a room, to what is here. Each field goes to its
// latest edit, so an older copy undoes nothing, and what is replaced goes to Recently deleted.
import { now } from '../../data/clock.ts';
import { recordOf } from '../../data/declarations.ts';
import { arrivalOf } from '../../data/door.ts';
import { apply, type Change } from '../../data/feed.ts';
import { idsAfter } from '../../data/joins.ts';
import { submit } from '../../data/live-records.ts';
import { nameOfBytes, type Bytes } from '../../data/media.ts';
import { byField, lastTimeOf, timeOf } from '../../data/merges.ts';
import { joinRecords, player } from '../../data/players.ts';
import { changedAt, contentOf, isBinned, isLive, outline } from '../../data/stored-record.ts';
import type { StoredRecord } from '../../data/stored-record.ts';
import { fail, ok, type Problem, type Result } from '../../engine/result.ts';
import { setsText as t } from '../../platform/texts.ts';
import { isPlainCard } from '../photos/jpeg.ts';
import { resizePhoto } from '../photos/resize.ts';
import { batchesOf, MOST_SINGLES } from './edits.ts';
import { withoutMedia, type SetCopy } from './encoding.ts';
import { parseSetFile, type SetFile } from './file.ts';
import { bareItem, readSet, type OwnSet } from './library.ts';
import { setOfCopy, setWithContentOf, underOwnIds } from './recognise.ts';
import { setHeads, setItems, setMedia, type SetHead } from './records.ts';
import { binnedVersion, replacedTexts } from './replaced.ts';
import { ITEM_FIELDS, MEDIA_FIELDS, storedMediaId, storedMediaOf } from './set.ts';
import type { Item, MediaField } from './set.ts';
import { mergeMedia, UNFRAMED, type StoredItem } from './stored-item.ts';

/** Something that is here, and has since been removed from the copy: an item, or a part of one. */
export interface Removal {
  readonly item: Item;
  readonly field?: MediaField;
}

export interface ArrivalOptions {
  /** Whether these are to be removed here too. If nobody can be asked, they stay for now. */
  readonly ask?: ((removals: readonly Removal[], set: OwnSet) => Promise<boolean>) | undefined;
  readonly onProgress?: (done: number, total: number) => void;
}

/** What a copy really changed here, in items. */
export interface Arrival {
  readonly set: OwnSet;
  readonly added: number;
  readonly changed: number;
  readonly removed: number;
  /** Why some photos did not come in. */
  readonly problems: readonly Problem[];
}

/** What is being gathered for `apply`. */
interface Joining {
  readonly head: SetHead;
  readonly own: OwnSet | undefined;
  /** A copy that comes after its set was deleted for good is a new edit, no earlier than this. */
  readonly earliest: number;
  /** The items in Recently deleted, by id. A later edit in the copy brings one back. */
  readonly binned: ReadonlyMap<string, StoredItem>;
  readonly changes: Change[];
  readonly tally: Record<'added' | 'changed' | 'removed', Set<string>>;
}

/** A card that holds more than pixels is encoded anew. One that is no picture is left out. */
async function withPlainCards(
  file: SetFile,
  { onProgress }: ArrivalOptions,
): Promise<SetFile & { problems: Problem[] }> {
  const [media, problems] = [new Map(file.media), [] as Problem[]];
  const photos = file.set.items.filter(({ picture }) => storedMediaId(picture));
  for (const [index, { word, picture }] of photos.entries()) {
    const id = storedMediaId(picture) ?? '';
    const bytes = media.get(id);
    onProgress?.(index, photos.length);
    if (!bytes || isPlainCard(bytes)) continue;
    const photo = await resizePhoto(new File([bytes], word ?? t('photo', { number: index + 1 })));
    if (photo.ok) media.set(id, photo.value.card);
    else if (media.delete(id)) problems.push(photo.problem);
  }
  const items = file.set.items.flatMap((item) => {
    const rest = withoutMedia(item, (id) => !media.has(id));
    return rest === item || ITEM_FIELDS.some((name) => rest[name]) ? rest : [];
  });
  return { set: { ...file.set, items }, media, problems };
}

function removalsIn(copy: SetCopy, own: OwnSet): Removal[] {
  const arriving = new Map(copy.items.map((item) => [item.id, item]));
  const removed = new Map(Object.entries(copy.removed));
  return own.items.flatMap((item): Removal[] => {
    const other = arriving.get(item.id);
    if (!other) return (removed.get(item.id) ?? -1) >= lastTimeOf(item) ? [{ item }] : [];
    const isCleared = (field: MediaField): boolean =>
      Boolean(item[field]) && !other[field] && timeOf(other, field) > timeOf(item, field);
    return MEDIA_FIELDS.filter(isCleared).map((field) => ({ item, field }));
  });
}

/** The copy with these put back. Once the player has chosen so, that outlasts their removal. */
function withKept(copy: SetCopy, removals: readonly Removal[], isChosen: boolean): SetCopy {
  const items = new Map(copy.items.map((item) => [item.id, item]));
  const removed = new Map(Object.entries(copy.removed));
  for (const { item, field } of removals) {
    const [own, other] = [bareItem(item as StoredItem), items.get(item.id)];
    if (field && other) {
      const times = { ...other.times, [field]: isChosen ? timeOf(other, field) + 1 : 0 };
      items.set(item.id, { ...other, [field]: own[field], times });
    } else if (isChosen) {
      const kept = (removed.get(item.id) ?? 0) + 1;
      items.set(item.id, { ...own, times: { ...own.times, kept } });
    }
    removed.delete(item.id);
  }
  return { ...copy, items: [...items.values()], removed: Object.fromEntries(removed) };
}

/** Whoever owns it here still does, and sees to who else sees it. */
async function joinHead(copy: SetCopy, own: OwnSet | undefined): Promise<Joining> {
  const { player: owner, id } = own?.head ?? { player: player.peek().id, id: copy.id };
  const { title, language } = copy;
  const alias = id === copy.id ? undefined : copy.id;
  const times = { ...copy.times, shared: 0, alias: 0 };
  const arriving: SetHead = { player: owner, id, title, language, alias, times };
  const [stored] = await setHeads.stored(owner, id);
  // The library lists the latest first, and a set is new to it when it comes.
  const head = own
    ? { ...byField(own.head, arriving), alias: alias ?? own.head.alias }
    : { ...arriving, times: { ...times, opened: now() } };
  const isBack = stored && !isLive(stored);
  const at = isBack ? Math.max(now(), changedAt(stored) + 1) : lastTimeOf(copy);
  const replaced = replacedTexts({ player: owner, set: id, item: '' }, own?.head ?? {}, head);
  // An item's tombstone is later than its set's, if another device edited it after the deletion.
  const singles = await setItems.stored(owner, id);
  const gone = isBack && !own ? singles : [];
  const binned = singles.filter(isBinned).flatMap((one) => contentOf(one, byField) ?? []);
  const deletedAt = gone.reduce((last, one) => Math.max(last, one.deletedAt ?? -1), -1);
  const isRenamed =
    own && (replaced.length > 0 || (head.language || own.language) !== own.language);
  // All of a set that comes back from Recently deleted is new to the library.
  const added = new Set(isBack ? own?.items.map((item) => item.id) : []);
  return {
    head,
    own,
    earliest: Math.max(stored?.deletedAt ?? -1, deletedAt) + 1,
    binned: new Map(binned.map((item) => [item.id, item])),
    changes: [recordOf('sets', head, at), ...replaced],
    tally: { added, changed: new Set(isRenamed ? [''] : []), removed: new Set() },
  };
}

function itemRecord({ head, earliest }: Joining, item: StoredItem): StoredRecord {
  const value = { ...item, player: head.player, set: head.id };
  return recordOf('set-items', value, Math.max(earliest, lastTimeOf(item)));
}

/** Gives the items as they will be. Only those that are new or later here are written. */
function joinItems(joining: Joining, copy: SetCopy): Map<string, StoredItem> {
  const { head, own, earliest, binned, changes, tally } = joining;
  const items = new Map<string, StoredItem>(own?.items.map((item) => [item.id, item]));
  const words: StoredItem[] = [];
  for (const item of copy.items) {
    const shown = items.get(item.id);
    const isRemovedHere = (own?.removed.get(item.id) ?? -1) >= lastTimeOf(item);
    const held = shown ?? binned.get(item.id);
    const before = held && bareItem(held);
    if (isRemovedHere || (shown && JSON.stringify(before) === JSON.stringify(item))) continue;
    const after = before
      ? bareItem({ ...byField(before, item), alias: item.alias ?? before.alias })
      : item;
    items.set(item.id, after);
    if (!shown || !before) tally.added.add(item.id);
    else if (ITEM_FIELDS.some((name) => before[name] !== after[name])) tally.changed.add(item.id);
    else if (outline(before) === outline(after)) continue;
    const place = { player: head.player, set: head.id, item: item.id };
    if (before) changes.push(...replacedTexts(place, before, after));
    if (before ?? storedMediaOf(item).length > 0) changes.push(itemRecord(joining, after));
    else words.push(item);
  }
  if (words.length <= MOST_SINGLES) changes.push(...words.map((one) => itemRecord(joining, one)));
  for (const batch of words.length > MOST_SINGLES ? batchesOf({ head }, words) : []) {
    const at = Math.max(earliest, ...batch.items.map(lastTimeOf));
    changes.push(recordOf('set-batches', batch, at));
  }
  return items;
}

/** A removal of what is not here is noted too, so that an older copy does not bring it. */
async function joinRemovals(
  joining: Joining,
  copy: SetCopy,
  items: Map<string, StoredItem>,
): Promise<void> {
  const { head, own, changes, tally } = joining;
  for (const [id, at] of Object.entries(copy.removed)) {
    const item = items.get(id);
    if (item ? at < lastTimeOf(item) : own?.removed.has(id)) continue;
    const [stored] = item ? await setItems.stored(head.player, head.id, id) : [];
    const key = setItems.keyOf(head.player, head.id, id);
    const record = item ? itemRecord(joining, bareItem(item)) : { key, edits: [] };
    changes.push({ ...record, binnedAt: Math.max(at, changedAt(stored), changedAt(record)) });
    if (items.delete(id)) tally.removed.add(id);
    tally.added.delete(id);
  }
}

/** A later card replaces the one here, and never the whole photo behind it. */
async function joinMedia(
  { head, changes, tally }: Joining,
  { set, media }: SetFile,
  [item, field]: readonly [StoredItem, MediaField],
  joined: StoredItem,
): Promise<void> {
  const id = storedMediaId(item[field]) ?? '';
  const bytes = media.get(id);
  if (!bytes) return;
  const place = { player: head.player, set: head.id, item: item.id };
  const [stored] = await setMedia[field].stored(head.player, head.id, item.id, id);
  const [own, isNamed] = [contentOf(stored, mergeMedia), joined[field] === item[field]];
  const framing =
    (field === 'picture' && Object.hasOwn(set.framings, id) && set.framings[id]) || UNFRAMED;
  const clip = { ...framing, bytes: nameOfBytes(bytes) };
  // One that was deleted for good comes again only if a later edit has put it back in its item.
  if (own ? clip.at <= own.clip.at || clip.bytes === own.clip.bytes : stored && !isNamed) return;
  const [store] = setMedia[field].keyOf(head.player, head.id, item.id, id);
  const at = Math.max(clip.at, timeOf(item, field), stored ? changedAt(stored) + 1 : 0);
  changes.push(bytes, recordOf(store, { ...place, id, clip, wholes: [] }, at));
  if (own) changes.push(binnedVersion(place, { card: { photo: id, clip: own.clip } }));
  if (isNamed && !tally.added.has(item.id)) tally.changed.add(item.id);
}

/** Stores all of a copy or none. A set that is new here is the current player's, and private. */
export async function takeCopy(
  { set, media = new Map() }: Pick<SetFile, 'set'> & Partial<SetFile>,
  options: ArrivalOptions = {},
): Promise<Result<Arrival>> {
  // Until this tab hears that its player has been joined, it cannot see the copy that they have.
  const { id } = player.peek();
  if (idsAfter(await joinRecords.stored())(id) !== id) return fail('sets.problem.otherTab');
  const same = await setWithContentOf(set);
  if (same) return ok({ set: same, added: 0, changed: 0, removed: 0, problems: [] });
  const { problems, ...file } = await withPlainCards({ set, media }, options);
  const own = await setOfCopy(set);
  let copy = own ? underOwnIds(file.set, own) : file.set;
  const removals = own ? removalsIn(copy, own) : [];
  if (own && removals.length > 0 && !(await options.ask?.(removals, own))) {
    copy = withKept(copy, removals, options.ask !== undefined);
  }
  const joining = await joinHead(copy, own);
  const items = joinItems(joining, copy);
  await joinRemovals(joining, copy, items);
  for (const item of media.size > 0 ? copy.items : []) {
    const joined = items.get(item.id);
    for (const field of joined && storedMediaOf(item).length > 0 ? MEDIA_FIELDS : []) {
      await joinMedia(joining, file, [item, field], bareItem(joined ?? item));
    }
  }
  const { isStored } = await apply(joining.changes);
  if (!isStored && media.size > 0) return fail('sets.problem.noRoom');
  // Words can be played while they wait for room, as a set that is made here can.
  if (!isStored) submit((joining.changes as StoredRecord[]).map(arrivalOf));
  const [stored, { added, changed, removed }] = [await readSet(joining.head.id), joining.tally];
  if (!stored) return fail('sets.gone');
  return ok({
    set: stored,
    added: added.size,
    changed: changed.size,
    removed: removed.size,
    problems,
  });
}

export async function unpackSet(
  source: File | Bytes,
  options?: ArrivalOptions,
): Promise<Result<Arrival>> {
  const file = await parseSetFile(source instanceof File ? source : new File([source], 'set'));
  return file.ok ? takeCopy(file.value, options) : file;
}
