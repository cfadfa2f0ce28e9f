// How sets are stored: a head, its items and its media, each a record of its own.
import * as v from 'valibot';
import { defineRecord } from '../../data/define-record.ts';
import {
  deckItems,
  listItems,
  oldDeck,
  oldList,
  oldPhoto,
  RECOVERED,
  setOfPhoto,
} from './format-1.ts';
import { inBatches, storedItemSchema } from './stored-item.ts';

const bytes = v.custom<Uint8Array<ArrayBuffer>>((value) => value instanceof Uint8Array);
const belongsTo = { store: 'sets', field: 'set' } as const;

const headSchema = v.object({
  id: v.string(),
  title: v.string(),
  /** '' follows the interface. */
  language: v.string(),
  owner: v.optional(v.string()),
  /** When a person last changed it. Opening a file is no change, which would outrank the next. */
  editedAt: v.number(),
});

export type SetHead = v.InferOutput<typeof headSchema>;

export const setHeads = defineRecord({
  store: 'sets',
  key: ['id'],
  schema: headSchema,
  belongsTo: { store: 'players', field: 'owner' },
  migrations: {
    1: {
      lists(old) {
        const { id, title, language, changedAt } = oldList(old);
        return [{ id, title, language, editedAt: changedAt }];
      },
      decks(old) {
        const { id, title, changedAt } = oldDeck(old);
        return [{ id, title, language: '', editedAt: changedAt }];
      },
      photos: (old, others) =>
        setOfPhoto(old, others('decks')) === RECOVERED
          ? [{ id: RECOVERED, title: '', language: '', editedAt: 0 }]
          : [],
    },
  },
});

export const setItems = defineRecord({
  store: 'set-items',
  key: ['set', 'id'],
  // A removed item stays as a mark, which also hides it in a batch.
  schema: v.object({
    ...storedItemSchema.entries,
    set: v.string(),
    removed: v.optional(v.boolean()),
  }),
  belongsTo,
  migrations: {
    1: {
      lists: (old) => inBatches(oldList(old).id, listItems(oldList(old))).singles,
      decks: (old) => inBatches(oldDeck(old).id, deckItems(oldDeck(old))).singles,
      photos(old, others) {
        if (setOfPhoto(old, others('decks')) !== RECOVERED) return [];
        const { id, changedAt } = oldPhoto(old);
        return [{ set: RECOVERED, id, picture: `photo:1:${id}`, place: changedAt, editedAt: 0 }];
      },
    },
  },
});

/** Many items that came in together. It never changes: an item's own record takes its place. */
export const itemBatches = defineRecord({
  store: 'set-batches',
  key: ['set', 'id'],
  schema: v.object({ set: v.string(), id: v.string(), items: v.array(storedItemSchema) }),
  belongsTo,
  migrations: {
    1: { lists: (old) => inBatches(oldList(old).id, listItems(oldList(old))).batches },
  },
});

/** A photo's card as JPEG, or a recording as WAV. */
export const setMedia = defineRecord({
  store: 'set-media',
  key: ['id', 'set'],
  schema: v.object({ id: v.string(), set: v.string(), bytes }),
  belongsTo,
  migrations: {
    1: {
      photos(old, others) {
        const set = setOfPhoto(old, others('decks'));
        return set ? [{ id: oldPhoto(old).id, set, bytes: oldPhoto(old).card }] : [];
      },
    },
  },
});

/** The whole photo behind a card, so that its frame can be moved. It leaves only in a backup. */
export const fullPhotos = defineRecord({
  store: 'set-photos',
  key: ['id', 'set'],
  schema: v.object({
    id: v.string(),
    set: v.string(),
    bytes,
    frame: v.object({ x: v.number(), y: v.number(), zoom: v.number() }),
  }),
  belongsTo,
  migrations: {
    1: {
      photos(old, others) {
        const set = setOfPhoto(old, others('decks'));
        const { id, whole, frame } = oldPhoto(old);
        return set ? [{ id, set, bytes: whole, frame }] : [];
      },
    },
  },
});
