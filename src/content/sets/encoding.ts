// A copy of a set, and the JSON in which it travels: in a link, a file, a room and homework.
import * as v from 'valibot';
import { outline } from '../../data/stored-record.ts';
import { fingerprint } from '../../engine/hash.ts';
import { LIMITS } from '../../engine/limits.ts';
import { parseLanguage } from '../lists/languages.ts';
import { bareItem, type OwnSet } from './library.ts';
import { itemSchema, framingSchema, type Framing, type StoredItem } from './stored-item.ts';
import {
  LONGEST_TEXT,
  makeItem,
  MEDIA_FIELDS,
  parseMediaRef,
  storedMediaOf,
  withPhotoNumber,
  wordId,
} from './set.ts';
import type { Item, ItemFields, ItemSet } from './set.ts';

export const SET_FORMAT = 3;

/** It names no player, and says nothing of who sees the set. */
export interface SetCopy extends ItemSet {
  readonly times: StoredItem['times'];
  readonly items: readonly (StoredItem & Item)[];
  /** When each of the items that have been removed was, by id. */
  readonly removed: Readonly<Record<string, number>>;
  /** By the photo's id. */
  readonly framings: Readonly<Record<string, Framing>>;
}

type AnySet = ItemSet & Partial<Pick<OwnSet, 'head' | 'removed'>>;

/** A built-in set's names are in the sender's language, and an older missed words' id holds a player's. */
export function travellingId({ id, language, builtIn, head }: AnySet): string {
  if (head?.alias) return head.alias;
  if (builtIn) return `copy-${language}-${id.replace(/\W/g, '-')}`;
  return id.startsWith('missed-') ? `copy-${fingerprint(id)}` : id;
}

/** Of any set, or of one section, which joins the rest of its set where it arrives. */
export function copyOf(set: AnySet): SetCopy {
  const { title, times = {} } = set.head ?? { title: set.title };
  const travelling = Object.entries(times).filter(([name]) => /^(\*|title|language)$/.test(name));
  const items = set.items.map((item, index) => {
    const { alias = item.id, place = index, times = {} } = item as Partial<StoredItem>;
    return Object.assign(withPhotoNumber(makeItem(alias, item), 1), { place, times });
  });
  return {
    id: travellingId(set),
    title,
    language: set.language,
    times: Object.fromEntries(travelling),
    items,
    removed: Object.fromEntries(set.removed ?? []),
    framings: {},
  };
}

/** Without those of its photo and voice that are left behind. No copy loses its own by that. */
export function withoutMedia(
  item: SetCopy['items'][number],
  isLeft: (id: string) => boolean,
): SetCopy['items'][number] {
  if (!item.picture && !item.voice) return item;
  const left = MEDIA_FIELDS.filter((field) => storedMediaOf({ [field]: item[field] }).some(isLeft));
  if (left.length === 0) return item;
  const each = <T>(value: T): Record<string, T> =>
    Object.fromEntries(left.map((field) => [field, value]));
  return bareItem({ ...item, ...each(''), times: { ...item.times, ...each(0) } });
}

/**
 * An item leaves out what can be told without it, which keeps a QR code coarse: an id that is its
 * word's, a place just after the item before, and the times of the item before.
 */
export function encodeSet(copy: SetCopy): object {
  const { id, title, language, times, removed, framings } = copy;
  const items = copy.items.map((item, index) => {
    const before = copy.items[index - 1] ?? { place: -1, times };
    return {
      ...item,
      id: item.id === wordId(item.word ?? '') ? undefined : item.id,
      place: item.place === before.place + 1 ? undefined : item.place,
      times:
        item.times === before.times || outline(item.times) === outline(before.times)
          ? undefined
          : item.times,
    };
  });
  const ifAny = (all: object): object | undefined => (Object.keys(all).length ? all : undefined);
  const rest = { removed: ifAny(removed), framings: ifAny(framings) };
  return { format: SET_FORMAT, id, title, language, times, items, ...rest };
}

function isItem({ word = '', picture, voice }: ItemFields): boolean {
  const [pictureKind, voiceKind] = [picture, voice].map((ref) => ref && parseMediaRef(ref)?.kind);
  const hasPicture = !picture || (pictureKind !== undefined && pictureKind !== 'voice');
  return word.length <= LONGEST_TEXT && hasPicture && (!voice || voiceKind === 'voice');
}

const idSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,80}$/));
const timeSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(Date.UTC(5000, 0)));
const TIMED = ['*', 'kept', 'title', 'language', 'place', ...Object.keys(itemSchema.entries)];
const timesSchema = v.record(v.pipe(v.string(), v.values(TIMED), v.notValue('id')), timeSchema);

const encodedSchema = v.object({
  format: v.literal(SET_FORMAT),
  id: idSchema,
  title: v.pipe(v.string(), v.maxLength(LONGEST_TEXT)),
  language: v.pipe(
    v.string(),
    v.check((tag) => tag === '' || parseLanguage(tag) !== undefined),
  ),
  times: v.optional(timesSchema, {}),
  items: v.pipe(
    v.array(
      v.object({
        ...itemSchema.entries,
        id: v.optional(idSchema),
        place: v.optional(v.pipe(v.number(), v.finite())),
        times: v.optional(timesSchema),
      }),
    ),
    v.maxLength(LIMITS.wordListEntries),
    v.everyItem(isItem),
  ),
  removed: v.optional(v.record(idSchema, timeSchema), {}),
  framings: v.optional(
    v.record(idSchema, v.object({ ...framingSchema.entries, at: timeSchema })),
    {},
  ),
});

/** `undefined` if it is damaged. */
export function decodeSet(json: unknown): SetCopy | undefined {
  const parsed = v.safeParse(encodedSchema, json, { abortEarly: true });
  if (!parsed.success) return undefined;
  const { id, title, language, times, removed, framings } = parsed.output;
  let before = { place: -1, times };
  const items = parsed.output.items.map((item) => {
    before = { place: item.place ?? before.place + 1, times: item.times ?? before.times };
    const made = makeItem(item.id ?? wordId(item.word ?? ''), item);
    return Object.assign(withPhotoNumber(made, 1), before);
  });
  const isDistinct = new Set(items.map((item) => item.id)).size === items.length;
  return isDistinct ? { id, title, language, times, items, removed, framings } : undefined;
}
