// An item and its photo or voice, as they are stored and as they travel.
import * as v from 'valibot';
import { higher, timesSchema } from '../../data/merges.ts';
import { byOutline, outline } from '../../data/stored-record.ts';

const text = v.optional(v.string());
const number = v.pipe(v.number(), v.finite());

export const itemSchema = v.object({
  id: v.string(),
  word: text,
  hint: text,
  picture: text,
  voice: text,
  section: text,
  talk: text,
});

export const storedItemSchema = v.object({
  ...itemSchema.entries,
  /** Items are in the order of this, and then of their ids. */
  place: number,
  /** When a person last changed each field. `kept` is when the item was last restored or kept. */
  times: timesSchema,
  /** The id that it travels under, if its set was recognised as one from a link without ids. */
  alias: text,
});

export type StoredItem = v.InferOutput<typeof storedItemSchema>;

/** How a card was made. Whoever has the whole photo can go on from there. */
export const framingSchema = v.object({
  /** When a person last framed it. */
  at: v.pipe(number, v.minValue(0)),
  /** The start of the whole photo's name, or '' if it is not known. */
  of: v.string(),
  /** More than one if it was framed again by someone who had only the card. */
  cuts: v.array(
    v.object({
      turns: v.picklist([0, 1, 2, 3]),
      frame: v.object({ x: number, y: number, zoom: number }),
    }),
  ),
});

export type Framing = v.InferOutput<typeof framingSchema>;

export const UNFRAMED: Framing = { at: 0, of: '', cuts: [] };

/** A card, a whole photo or a recording. `bytes` is their name. */
export const clipSchema = v.object({ ...framingSchema.entries, bytes: v.string() });

export type Clip = v.InferOutput<typeof clipSchema>;

/** Where something is filed that is part of an item. */
const partSchema = v.object({
  player: v.string(),
  set: v.string(),
  item: v.string(),
  id: v.string(),
});

export const mediaSchema = v.object({
  ...partSchema.entries,
  /** What is shown or played. */
  clip: clipSchema,
  /** What its cards were cut from. These leave only in a backup, and no copy replaces them. */
  wholes: v.array(clipSchema),
});

export type StoredMedia = v.InferOutput<typeof mediaSchema>;

export function mergeMedia(one: StoredMedia, other: StoredMedia): StoredMedia {
  const all = [...one.wholes, ...other.wholes];
  const wholes = [...new Map(all.map((whole) => [outline(whole), whole])).values()];
  return { ...one, clip: higher('at')(one.clip, other.clip), wholes: wholes.sort(byOutline) };
}

/** The largest picture that a card can be framed in again, and the cuts that lead from it. */
export function wholeBehind({ clip, wholes }: StoredMedia): { whole: Clip; cuts: Clip['cuts'] } {
  const largestFirst = wholes.toSorted((a, b) => a.cuts.length - b.cuts.length);
  const source = largestFirst.find(
    ({ of, cuts }) => of === clip.of && outline(cuts) === outline(clip.cuts.slice(0, cuts.length)),
  );
  if (source) return { whole: source, cuts: clip.cuts.slice(source.cuts.length) };
  return { whole: wholes.find(({ cuts }) => cuts.length === 0) ?? { ...clip, at: 0 }, cuts: [] };
}

/** What a file or a link replaced: texts of an item or of its set, or one photo's card. */
export const versionSchema = v.object({
  ...partSchema.entries,
  texts: v.record(v.string(), v.string()),
  card: v.optional(v.object({ photo: v.string(), clip: clipSchema })),
});

export type Version = v.InferOutput<typeof versionSchema>;
