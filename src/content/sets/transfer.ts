// Moves a set between devices as bytes, and joins one that arrives to the copy that is here.
import { fail, ok, type Problem, type Result } from '../../engine/result.ts';
import { allOrNothing } from '../../data/media.ts';
import { askForLastingStorage } from '../../data/lasting.ts';
import { setsText as t } from '../../platform/texts.ts';
import { resizePhoto } from '../photos/resize.ts';
import { deleteMedia, putItems } from './edits.ts';
import { makeSetFile, parseSetFile, type SetFile } from './file.ts';
import { readSet, type OwnSet } from './library.ts';
import { forgetMedia } from './media.ts';
import { fullPhotos, setHeads, setItems, setMedia } from './records.ts';
import { isSameContent, storedMediaId, storedMediaOf, type Item, type ItemSet } from './set.ts';
import type { StoredItem } from './stored-item.ts';

type Bytes = Uint8Array<ArrayBuffer>;

/** What a file really changed here. */
export interface Arrival {
  readonly set: OwnSet;
  readonly added: number;
  readonly changed: number;
  /** Why some items did not come in. */
  readonly problems: readonly Problem[];
}

/** Any set, or a section of one, as a file. What lies outside a photo's frame stays behind. */
export async function packSet(set: ItemSet): Promise<Result<Bytes>> {
  const media = new Map<string, Bytes>();
  for (const id of set.items.flatMap(storedMediaOf)) {
    const [stored] = await setMedia.all(id);
    if (stored) media.set(id, stored.bytes);
  }
  const items = set.items.map((item, place) => ({ place, editedAt: 0, ...item }));
  // A built-in set arrives as a copy, since its names are in the sender's language.
  const id = set.builtIn ? `copy-${set.language}-${set.id.replace(/\W/g, '-')}` : set.id;
  return makeSetFile({ set: { editedAt: 0, ...set, id, items }, media });
}

/** The media of an arriving item that are to be stored, checked and encoded anew. */
async function mediaToTake(
  { set, media }: SetFile,
  item: StoredItem,
  isLater: boolean,
): Promise<Result<Map<string, Bytes>>> {
  const taken = new Map<string, Bytes>();
  for (const id of storedMediaOf(item)) {
    const bytes = media.get(id) ?? new Uint8Array();
    const isPhoto = id === storedMediaId(item.picture);
    const here = await setMedia.get(id, set.id);
    // A card may be framed anew elsewhere, but never takes the place of a full photo.
    if (here && !(isPhoto && isLater && !(await fullPhotos.get(id, set.id)))) continue;
    const name = item.word ?? t('photo', { number: set.items.indexOf(item) + 1 });
    const photo = isPhoto ? await resizePhoto(new File([bytes], name)) : ok({ card: bytes });
    if (!photo.ok) return photo;
    if (here?.bytes.join() !== photo.value.card.join()) taken.set(id, photo.value.card);
  }
  return ok(taken);
}

/** A photo's number is only its place, which may differ between two copies of a set. */
function looksTheSame(one: Item, other: Item): boolean {
  const unnumbered = (item: Item): Item => ({
    ...item,
    picture: storedMediaId(item.picture) ?? item.picture,
  });
  return isSameContent(unnumbered(one), unnumbered(other));
}

/** Takes one item with its media, or whichever of its media are missing here. */
async function takeItem(
  file: SetFile,
  item: StoredItem,
  own: StoredItem | undefined,
): Promise<Result<'added' | 'changed' | 'same'>> {
  const set = file.set.id;
  const isLater = !own || item.editedAt > own.editedAt;
  const kept = isLater ? item : own;
  const media = await mediaToTake(file, item, isLater);
  if (!media.ok) return media;
  const used = storedMediaOf(kept);
  const taken = [...media.value].filter(([id]) => used.includes(id));
  if (own && taken.length === 0 && looksTheSame(own, kept)) return ok('same');
  const stored = await allOrNothing(() => {
    for (const [id, bytes] of taken) setMedia.put({ id, set, bytes });
    for (const id of own ? storedMediaOf(own) : []) if (!used.includes(id)) deleteMedia(set, id);
    setItems.put({ ...kept, set });
  });
  for (const [id] of taken) forgetMedia(id);
  return stored ? ok(own ? 'changed' : 'added') : fail('sets.problem.noRoom');
}

/** Stores the head of a new set, or a later name and language. Whoever owns it here still does. */
async function takeHead(
  { set }: SetFile,
  own: OwnSet | undefined,
  owner?: string,
): Promise<boolean> {
  if (own && own.editedAt >= set.editedAt) return true;
  const { id, title, language, editedAt } = set;
  const head = { id, title, language, editedAt, owner: own ? own.owner : owner };
  return allOrNothing(() => setHeads.put(head));
}

/**
 * Stores the set in a file. A copy that is here gains the items that it lacks and those changed
 * later, and loses none. A new set goes to `owner`, or else to everyone.
 */
export async function unpackSet(
  source: File | Bytes,
  options: { owner?: string; onProgress?: (done: number, total: number) => void } = {},
): Promise<Result<Arrival>> {
  const parsed = await parseSetFile(source instanceof File ? source : new File([source], 'set'));
  if (!parsed.ok) return parsed;
  const file = parsed.value;
  const own = await readSet(file.set.id);
  const ownItems = new Map(own?.items.map((item) => [item.id, item]));
  // The plain words of a new set go in together, which a long list needs.
  const isBulk = (item: StoredItem): boolean => !own && storedMediaOf(item).length === 0;
  const bulk = file.set.items.filter(isBulk);
  const hasRoom =
    (await takeHead(file, own, options.owner)) &&
    (await allOrNothing(() => putItems(file.set.id, bulk)));
  if (!hasRoom) return fail('sets.problem.noRoom');
  const counts = { added: bulk.length, changed: 0, same: 0 };
  const problems: Problem[] = [];
  const rest = file.set.items.filter((item) => !isBulk(item));
  for (const [index, item] of rest.entries()) {
    if (storedMediaOf(item).length > 0) options.onProgress?.(index, rest.length);
    const outcome = await takeItem(file, item, ownItems.get(item.id));
    if (outcome.ok) counts[outcome.value]++;
    else problems.push(outcome.problem);
    if (!outcome.ok && outcome.problem.code === 'sets.problem.noRoom') break;
  }
  askForLastingStorage();
  const set = await readSet(file.set.id);
  if (!set) return fail('sets.gone');
  const isRenamed = own && (own.title !== set.title || own.language !== set.language);
  return ok({ set, added: counts.added, changed: counts.changed + (isRenamed ? 1 : 0), problems });
}
