// What is stored of a run: each item's mark, and which items are on the table.
import * as v from 'valibot';
import { defineRecord } from '../../data/define-record.ts';
import { dealtSchema, markSchema, mergeMarks } from './marks.ts';

const storedMarkSchema = v.object({
  player: v.string(),
  set: v.string(),
  game: v.string(),
  ...markSchema.entries,
});

export const setMarks = defineRecord({
  store: 'set-marks',
  key: ['player', 'set', 'game', 'id'],
  schema: storedMarkSchema,
  merge: mergeMarks,
});

/** The items of the game that is in a run's slot. `setup` is that game's fingerprint. */
export const runDeals = defineRecord({
  store: 'set-deals',
  key: ['player', 'game', 'slot'],
  schema: v.object({
    player: v.string(),
    game: v.string(),
    slot: v.string(),
    setup: v.string(),
    dealt: v.array(dealtSchema),
    /** The ids of missed items that have yet to come round once more. */
    again: v.optional(v.array(v.string())),
  }),
});
