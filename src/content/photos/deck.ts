import * as v from 'valibot';

export const MOST_PHOTOS = 100;
/** Of a caption, and of a deck's name. */
export const LONGEST_CAPTION = 60;

const id = v.pipe(v.string(), v.regex(/^[a-z\d]{1,40}$/));
const text = v.pipe(v.string(), v.maxLength(LONGEST_CAPTION));

export const deckSchema = v.object({
  id,
  title: text,
  photos: v.pipe(
    v.array(v.object({ id, caption: text })),
    v.maxLength(MOST_PHOTOS),
    v.check((photos) => new Set(photos.map((photo) => photo.id)).size === photos.length),
  ),
  changedAt: v.pipe(v.number(), v.finite()),
});

export type PhotoDeck = v.InferOutput<typeof deckSchema>;
export type Photo = PhotoDeck['photos'][number];
