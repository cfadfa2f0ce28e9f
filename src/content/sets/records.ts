// How sets are stored: a head, its items and their media, each a record under the set's owner.
import * as v from 'valibot';
import { defineRecord, type Records } from '../../data/define-record.ts';
import { byField, timesSchema } from '../../data/merges.ts';
import { binUnnamed, keepItem, restoreMedia, restoreVersion } from './replaced.ts';
import type { MediaField } from './set.ts';
import { mediaSchema, mergeMedia, storedItemSchema, versionSchema } from './stored-item.ts';
import type { StoredMedia } from './stored-item.ts';

const inSet = { player: v.string(), set: v.string() };

const headSchema = v.object({
  player: v.string(),
  id: v.string(),
  title: v.string(),
  /** '' follows the interface. */
  language: v.string(),
  /** Every player on the device sees it. This never travels in a file or a link. */
  shared: v.optional(v.boolean()),
  /** The id that it travels under, if it first came in a link without ids. */
  alias: v.optional(v.string()),
  times: timesSchema,
});

export type SetHead = v.InferOutput<typeof headSchema>;

export const setHeads = defineRecord({
  store: 'sets',
  key: ['player', 'id'],
  schema: headSchema,
  merge: byField,
  binName: ({ title }) => title,
});

export const setItems = defineRecord({
  store: 'set-items',
  key: ['player', 'set', 'id'],
  schema: v.object({ ...storedItemSchema.entries, ...inSet }),
  merge: byField,
  belongsTo: 'sets',
  binName: ({ word, hint }) => word ?? hint ?? '',
  onRestore: keepItem,
});

/** Many items that came in together. It never changes: an item's own record merges with it. */
export const itemBatches = defineRecord({
  store: 'set-batches',
  key: ['player', 'set', 'id'],
  schema: v.object({ ...inSet, id: v.string(), items: v.array(storedItemSchema) }),
  belongsTo: 'sets',
});

type MediaRecords = Records<StoredMedia, [player: string, set: string, item: string, id: string]>;

function defineMedia(store: string, field: MediaField): MediaRecords {
  return defineRecord({
    store,
    key: ['player', 'set', 'item', 'id'],
    schema: mediaSchema,
    merge: mergeMedia,
    belongsTo: 'set-items',
    media: ({ clip, wholes }) => [clip, ...wholes].map(({ bytes }) => bytes),
    binName: () => '',
    binReplaced: (door) => binUnnamed(door, store, field),
    onRestore: (media, door) => restoreMedia(media, door, field),
  });
}

/** Photos as JPEG and recordings as WAV, by the field of an item that names them. */
export const setMedia = {
  picture: defineMedia('set-photos', 'picture'),
  voice: defineMedia('set-voices', 'voice'),
};

/** These are only ever in Recently deleted. */
defineRecord({
  store: 'set-versions',
  key: ['player', 'set', 'item', 'id'],
  schema: versionSchema,
  belongsTo: 'set-items',
  media: ({ card }) => [card?.clip.bytes],
  binName: ({ texts }) => Object.values(texts).join(' · '),
  onRestore: restoreVersion,
});
