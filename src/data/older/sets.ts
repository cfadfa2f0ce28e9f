// Format 2's sets. Its times are those at which a person last changed a thing, since a record's own
// time also moved whenever a file was opened.
import * as v from 'valibot';
import { fingerprint } from '../../engine/hash.ts';
import { recordOf } from '../declarations.ts';
import { madeAt } from '../merges.ts';
import { makeKey, type Fields, type StoredRecord } from '../stored-record.ts';
import type { Conversion, Source } from './source.ts';

const text = v.optional(v.string());
const editedAt = v.pipe(
  v.number(),
  v.transform((time) => Math.max(0, time)),
);

const parseHead = v.parser(
  v.object({ id: v.string(), title: v.string(), language: v.string(), owner: text, editedAt }),
);

const itemSchema = v.object({
  ...{ id: v.string(), place: v.number(), editedAt },
  ...{ word: text, hint: text, picture: text, voice: text, section: text, talk: text },
});

/** Makes a time earlier than any real edit, and keeps its order among those so treated. */
const UNEDITED = 1e-6;

interface OldSet {
  readonly player: string;
  readonly set: string;
  /** When it was taken from a link, which is no edit of what the link held. */
  readonly openedAt?: unknown;
}

/** The parts of a set that has been deleted are left behind. */
function inSet(
  convert: (value: Fields, set: OldSet, source: Source) => StoredRecord[],
): Conversion {
  return (value, _, source) => {
    const head = source.all('sets').find(({ id }) => id === value.set);
    if (!head) return [];
    const [player, set] = [v.parse(text, head.owner) ?? source.oldest, String(head.id)];
    const openedAt = /^[a-z\d]{14}$/.test(set) ? head.editedAt : undefined;
    return convert(value, { player, set, openedAt }, source);
  };
}

function itemOf(old: unknown, { openedAt }: OldSet): Fields {
  const { editedAt, ...item } = v.parse(itemSchema, old);
  return {
    ...item,
    ...(item.picture && { picture: item.picture.replace(/^photo:\d+/, 'photo:1') }),
    times: madeAt(editedAt === openedAt ? editedAt * UNEDITED : editedAt),
  };
}

/** A card, a recording and a whole photo each had a record, and none named its item. */
const fromMedia = inSet(({ id }, { player, set }, source) => {
  const isOwn = (one: Fields): boolean => one.set === set && one.id === id;
  const [card, full] = ['set-media', 'set-photos'].map((store) => source.all(store).find(isOwn));
  const names = (ref: unknown): boolean => String(ref).endsWith(`:${String(id)}`);
  const items = source
    .all('set-items')
    .filter((item) => item.set === set && (names(item.picture) || names(item.voice)));
  const bytes = v.parse(v.string(), (card ?? full)?.bytes);
  const whole = { at: 0, of: full ? String(full.bytes).slice(0, 12) : '', cuts: [] };
  // What no item names had been replaced on another device, and goes to Recently deleted.
  return (items.length > 0 ? items : [{ id, editedAt: 0 }]).map((item: Fields) => {
    const [at, isPhoto] = [v.parse(editedAt, item.editedAt), Boolean(full) || names(item.picture)];
    const cuts = full ? [{ turns: 0, frame: full.frame }] : [];
    const clip = { ...whole, at: isPhoto ? at : 0, cuts, bytes };
    const wholes = full ? [{ ...whole, bytes: full.bytes }] : [];
    const media = { player, set, item: item.id, id, clip, wholes };
    return recordOf(isPhoto ? 'set-photos' : 'set-voices', media, at);
  });
});

export const SET_CONVERSIONS: Readonly<Record<string, Conversion>> = {
  sets(value, _, { oldest }) {
    const { owner, editedAt, ...head } = parseHead(value);
    // A set with no owner was everyone's by default, so any choice of who sees it outlasts that.
    const times = { ...madeAt(editedAt), ...(!owner && { shared: 1 }) };
    const sharing = owner ? { player: owner } : { player: oldest, shared: true };
    return [recordOf('sets', { ...head, ...sharing, times }, editedAt)];
  },
  'set-items': inSet((value, old) => {
    const [{ player, set }, at] = [old, v.parse(editedAt, value.editedAt)];
    const key = makeKey('set-items', [player, set, value.id]);
    if (value.removed) return [{ key, binnedAt: at, edits: [] }];
    return [recordOf('set-items', { ...itemOf(value, old), player, set }, at)];
  }),
  'set-batches': inSet((value, old) => {
    const entries = v.parse(v.array(v.looseObject({ editedAt })), value.items);
    const [{ player, set }, items] = [old, entries.map((item) => itemOf(item, old))];
    const at = Math.max(0, ...entries.map((item) => item.editedAt));
    return [recordOf('set-batches', { player, set, id: fingerprint(items), items }, at)];
  }),
  'set-media': fromMedia,
  'set-photos': fromMedia,
};
